add_library(heartless_tools_common STATIC common/files.cpp common/problems.cpp)
target_include_directories(heartless_tools_common PUBLIC .)
target_link_libraries(heartless_tools_common PUBLIC heartless::game)

add_executable(fit_ordering EXCLUDE_FROM_ALL
    fit_ordering/kernel_avx2.cpp
    fit_ordering/kernel_portable.cpp
    fit_ordering/main.cpp
    fit_ordering/trainer.cpp
)
target_compile_definitions(fit_ordering PRIVATE HEARTLESS_FITTING)
target_link_libraries(fit_ordering PRIVATE
    heartless_search_sources heartless_tools_common heartless::platform
)

add_executable(check_search check_search/main.cpp)
target_link_libraries(check_search PRIVATE heartless::solver heartless_tools_common)

add_executable(fit_bot EXCLUDE_FROM_ALL
    fit_bot/belief.cpp
    fit_bot/forecast.cpp
    fit_bot/learner.cpp
    fit_bot/main.cpp
    fit_bot/match.cpp
    fit_bot/policy.cpp
    fit_bot/pupil.cpp
    fit_bot/table.cpp
)
target_link_libraries(fit_bot PRIVATE heartless::bot heartless_tools_common)

if(HEARTLESS_C AND HEARTLESS_SANITIZE MATCHES fuzzer)
    find_package(nlohmann_json 3.9 REQUIRED)
    add_executable(fuzz_requests fuzz/requests.cpp)
    target_compile_features(fuzz_requests PRIVATE cxx_std_20)
    target_link_libraries(fuzz_requests PRIVATE heartless::c nlohmann_json::nlohmann_json)
    target_link_options(fuzz_requests PRIVATE -fsanitize=fuzzer)
endif()
