cmake_minimum_required(VERSION 3.20...4.1)
project(answers LANGUAGES CXX)

find_package(heartless REQUIRED)

add_executable(answers answers.cpp)
target_compile_options(answers PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(answers PRIVATE heartless::solver heartless::batch heartless::bot)

add_executable(views views.cpp)
target_compile_options(views PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(views PRIVATE heartless::game)

find_package(nlohmann_json 3.9 REQUIRED)

add_executable(engine engine.cpp)
target_compile_options(engine PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(engine PRIVATE heartless::arena heartless::analysis nlohmann_json::nlohmann_json)
