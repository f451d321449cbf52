add_library(heartless_arena STATIC
    api.cpp
    estimates.cpp
    orders.cpp
    row_bot.cpp
    schedule.cpp
    simulation.cpp
    trials.cpp
)
set_target_properties(heartless_arena PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_library(heartless::arena ALIAS heartless_arena)
target_link_libraries(heartless_arena PUBLIC heartless::batch heartless::bot)
