add_executable(heartless_wasm module.cpp)
target_link_libraries(heartless_wasm PRIVATE heartless::calls)
set_target_properties(heartless_wasm PROPERTIES OUTPUT_NAME heartless SUFFIX .wasm)

# It needs none of Emscripten's JavaScript: web/engine/core.js gives it its memory and its clock.
# Above -O1 the link would run wasm-opt, which in conda-forge's package is too old for the compiler.
target_link_options(heartless_wasm PRIVATE
    -O1 --no-entry -sSTANDALONE_WASM -sASSERTIONS=0 -Wl,--strip-all
    -sIMPORTED_MEMORY -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sSTACK_SIZE=1MB
)
