add_library(heartless_bot STATIC
    advice.cpp
    adviser.cpp
    api.cpp
    belief.cpp
    belief_features.cpp
    bot.cpp
    causes.cpp
    determinizer.cpp
    evidence.cpp
    feature_hashes.cpp
    forecast.cpp
    hindsight.cpp
    last_choice.cpp
    levels.cpp
    network.cpp
    opponent_model.cpp
    open_deal.cpp
    plans.cpp
    policy.cpp
    quick.cpp
    race.cpp
    reasons.cpp
    reason_words.cpp
    rollout_state.cpp
    search.cpp
    simple.cpp
    solo.cpp
    utility.cpp
    weights.cpp
)
set_target_properties(heartless_bot PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
embed_weights(heartless_bot belief forecast match policy)
add_library(heartless::bot ALIAS heartless_bot)
target_link_libraries(heartless_bot PUBLIC heartless::game heartless::platform heartless::solver)
