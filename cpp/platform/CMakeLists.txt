find_package(Threads REQUIRED)

add_library(heartless_platform STATIC
    isa.cpp
    pages.cpp
    threads.cpp
    weight_file.cpp
)
add_library(heartless::platform ALIAS heartless_platform)
target_compile_features(heartless_platform PUBLIC cxx_std_20)
target_include_directories(heartless_platform PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp>)
target_link_libraries(heartless_platform PUBLIC Threads::Threads)
