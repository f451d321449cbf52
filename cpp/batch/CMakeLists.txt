add_library(heartless_batch STATIC
    batch.cpp
    observation.cpp
    portable.cpp
    row.cpp
)
add_library(heartless::batch ALIAS heartless_batch)
target_link_libraries(heartless_batch PUBLIC heartless::game heartless::platform)
