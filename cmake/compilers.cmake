# The flags that each compiler needs. MSVC is also true for clang-cl.

if(MSVC)
    # The sources hold suit symbols, and a unity build has more sections than a usual object file.
    add_compile_options(/W3 /utf-8 /bigobj)
    # Seats, cards and counts are small numbers that mix freely.
    add_compile_options(/wd4244 /wd4267)
    # Another package may have loaded an older msvcp140.dll first, in which a std::mutex that was
    # made at compile time crashes.
    add_compile_definitions(_DISABLE_CONSTEXPR_MUTEX_CONSTRUCTOR _CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
endif()

# On ARM a multiply and an add would be fused, and round differently, and so change the bot.
if(NOT MSVC)
    add_compile_options(-ffp-contract=off)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_compile_options(/clang:-ffp-contract=off)
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # On Windows, GCC spills AVX registers as if the stack were aligned for them (its bug 54412).
    # The second flag needs binutils 2.38.
    add_compile_options(-Wa,-mbig-obj -Wa,-muse-unaligned-vector-move)
    # Python does not look along PATH for the compiler's DLLs.
    add_link_options(-static)
endif()

if(EMSCRIPTEN)
    add_compile_options(-msimd128 -fwasm-exceptions)
    add_link_options(-msimd128 -fwasm-exceptions)
endif()

if(HEARTLESS_SANITIZE)
    add_compile_options(-fsanitize=${HEARTLESS_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${HEARTLESS_SANITIZE})
    # The runtime that atheris ships lacks these two checks.
    if(HEARTLESS_SANITIZE MATCHES fuzzer)
        add_compile_options(-fno-sanitize=function,vptr)
    endif()
endif()
