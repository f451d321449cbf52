cmake_minimum_required(VERSION 3.20...4.1)
project(tour LANGUAGES CXX)

find_package(heartless 0.2 REQUIRED)

add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE heartless::game heartless::solver heartless::batch heartless::bot)
