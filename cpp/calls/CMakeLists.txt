add_library(heartless_calls STATIC
    deals.cpp
    engine.cpp
    kept_solvers.cpp
    match_step.cpp
    matches.cpp
    request.cpp
    searches.cpp
)
set_target_properties(heartless_calls PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_library(heartless::calls ALIAS heartless_calls)
target_link_libraries(heartless_calls PUBLIC heartless::analysis)
