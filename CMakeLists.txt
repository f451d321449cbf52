cmake_minimum_required(VERSION 3.20...4.1)
project(heartless LANGUAGES CXX)

option(HEARTLESS_PYTHON "Build the Python extension" OFF)
set(HEARTLESS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(MSVC)
    add_compile_options(/W3)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
endif()

if(HEARTLESS_SANITIZE)
    add_compile_options(-fsanitize=${HEARTLESS_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${HEARTLESS_SANITIZE})
endif()

add_subdirectory(cpp/platform)
add_subdirectory(cpp/game)
add_subdirectory(cpp/solver)
add_subdirectory(cpp/batch)
add_subdirectory(cpp/bot)
if(HEARTLESS_PYTHON)
    add_subdirectory(cpp/bindings)
endif()
