cmake_minimum_required(VERSION 3.20...4.1)
project(seat LANGUAGES C)

find_package(heartless REQUIRED)

add_executable(seat seat.c)
target_link_libraries(seat PRIVATE heartless::c)
