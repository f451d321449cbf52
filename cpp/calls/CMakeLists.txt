add_library(heartless_calls STATIC
    deals.cpp
    engine.cpp
    kept_solvers.cpp
    match_step.cpp
    matches.cpp
    plain_deals.cpp
    puzzles.cpp
    reading.cpp
    request.cpp
    searches.cpp
    strict_record.cpp
    table_state.cpp
)
set_target_properties(heartless_calls PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(heartless_calls PRIVATE HEARTLESS_VERSION="${PROJECT_VERSION}")
add_library(heartless::calls ALIAS heartless_calls)
target_link_libraries(heartless_calls PUBLIC heartless::analysis heartless::arena)
