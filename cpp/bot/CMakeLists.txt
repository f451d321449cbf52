add_library(heartless_bot STATIC
    allotment.cpp
    bot.cpp
    plans.cpp
    policy.cpp
    race.cpp
    sampler.cpp
    simple.cpp
    stakes.cpp
    view.cpp
)
add_library(heartless::bot ALIAS heartless_bot)
target_link_libraries(heartless_bot PUBLIC heartless::game)
