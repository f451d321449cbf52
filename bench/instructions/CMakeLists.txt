cmake_minimum_required(VERSION 3.20...4.1)
project(instructions LANGUAGES CXX)

add_subdirectory(../.. heartless)

add_executable(work work.cpp)
target_link_libraries(work PRIVATE heartless::batch heartless::bot heartless::solver)
target_link_options(work PRIVATE -static)
