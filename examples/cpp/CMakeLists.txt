cmake_minimum_required(VERSION 3.20...4.1)
project(tour LANGUAGES CXX)

find_package(heartless 0.2 REQUIRED)

add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE heartless::game heartless::solver heartless::batch heartless::bot)

# The library reads no JSON text, so a program that does brings its own parser.
find_package(nlohmann_json 3.9 QUIET)
if(nlohmann_json_FOUND)
    add_executable(match match.cpp)
    target_link_libraries(match PRIVATE heartless::analysis nlohmann_json::nlohmann_json)
else()
    message(STATUS "The example match needs nlohmann/json (Debian's nlohmann-json3-dev)")
endif()
