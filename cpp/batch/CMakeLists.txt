add_library(heartless_batch STATIC
    api.cpp
    avx2.cpp
    avx2_by_class.cpp
    avx512.cpp
    avx512_on_avx2.cpp
    batch.cpp
    columns.cpp
    dealing.cpp
    information_state.cpp
    kernels.cpp
    neon.cpp
    observation.cpp
    playouts.cpp
    portable.cpp
    row.cpp
    saving.cpp
)
add_library(heartless::batch ALIAS heartless_batch)
target_link_libraries(heartless_batch PUBLIC heartless::game heartless::platform)

# Here only the tests run these two. The wide vectors of one never leave its file, so their ABI is no
# matter.
if(NOT MSVC)
    set_source_files_properties(avx2_by_class.cpp avx512_on_avx2.cpp
        PROPERTIES COMPILE_OPTIONS "-Wno-psabi;-O1"
    )
endif()
