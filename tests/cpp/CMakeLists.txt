cmake_minimum_required(VERSION 3.20...4.1)
project(answers LANGUAGES CXX)

find_package(heartless REQUIRED)

add_executable(answers answers.cpp)
target_compile_options(answers PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(answers PRIVATE heartless::solver heartless::batch heartless::bot)

add_executable(views views.cpp)
target_compile_options(views PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(views PRIVATE heartless::game)
