add_library(heartless_game STATIC
    allotment.cpp
    api_match.cpp
    api_rules.cpp
    api_state.cpp
    api_view.cpp
    catalogue.cpp
    clauses.cpp
    conditions.cpp
    diagram.cpp
    draft.cpp
    earlier.cpp
    every_choice.cpp
    fields.cpp
    fixed_cards.cpp
    games.cpp
    implied.cpp
    knowledge.cpp
    labels.cpp
    logs.cpp
    match_records.cpp
    mentions.cpp
    names.cpp
    options.cpp
    own_pass.cpp
    passing.cpp
    pasts.cpp
    phases.cpp
    picture.cpp
    plain_cards.cpp
    record.cpp
    record_parts.cpp
    refusal.cpp
    sampler.cpp
    setup.cpp
    shaped_allotment.cpp
    small_cards.cpp
    spelling.cpp
    state.cpp
    text.cpp
    titles.cpp
    value.cpp
    view.cpp
    view_following.cpp
    view_memory.cpp
    view_plays.cpp
    view_reading.cpp
    view_writing.cpp
    words.cpp
)
set_target_properties(heartless_game PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_library(heartless::game ALIAS heartless_game)
target_include_directories(heartless_game PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp>)
target_compile_features(heartless_game PUBLIC cxx_std_20)
target_compile_options(heartless_game PUBLIC $<BUILD_INTERFACE:$<$<CXX_COMPILER_ID:MSVC>:/utf-8>>)
