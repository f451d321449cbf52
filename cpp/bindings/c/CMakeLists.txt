find_package(nlohmann_json 3.9 QUIET)
if(NOT nlohmann_json_FOUND)
    message(FATAL_ERROR "The C library needs nlohmann/json 3.9 (on Debian: nlohmann-json3-dev)")
endif()
find_package(Threads REQUIRED)

add_library(heartless_c SHARED json_reader.cpp library.cpp)
add_library(heartless::c ALIAS heartless_c)
set_target_properties(heartless_c PROPERTIES
    OUTPUT_NAME heartless SOVERSION 1 DEFINE_SYMBOL HEARTLESS_BUILDING_C
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
)
target_include_directories(heartless_c INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(heartless_c PRIVATE heartless::calls nlohmann_json::nlohmann_json)

# The standard library's templates would be exported too, however the sources are compiled.
if(APPLE)
    target_link_options(heartless_c PRIVATE LINKER:-exported_symbol,_heartless_*)
elseif(NOT WIN32)
    target_link_options(heartless_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

add_executable(heartless-engine program.cpp)
set_target_properties(heartless-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_features(heartless-engine PRIVATE cxx_std_20)
target_include_directories(heartless-engine PRIVATE ${PROJECT_SOURCE_DIR}/cpp)
target_link_libraries(heartless-engine PRIVATE heartless::c Threads::Threads)
