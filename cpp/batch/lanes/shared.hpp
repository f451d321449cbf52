// The vector kernels are one source, which plays a deal in each 16-bit lane of a vector. A file
// builds them for an instruction set in four steps:
//
// 1. It includes this header, so that no shared inline function takes on the instruction set.
// 2. It opens the target, and defines HEARTLESS_LANES as a namespace of its own.
// 3. There it defines the vector types `Lanes`, `Unsigned` and `Wide`, of signed 16-bit, unsigned
//    16-bit and unsigned 32-bit numbers, and the two operations that the language lacks:
//    `multiply_high` and `count_bits`.
// 4. It includes lanes/kernels.hpp.
//
// For lanes/columns.hpp it also defines `Quads` and `Bytes`, of unsigned 64-bit and signed 8-bit
// numbers, and four operations. `look_up` takes bytes from a table of 16, `count_in_bytes` counts
// the bits of each byte, `sum_bytes` adds up each quad's, and `multiply_halves` multiplies low
// halves.
#pragma once

#include "platform/isa.hpp"

#if defined(HEARTLESS_X86)
#include <immintrin.h>
#elif defined(HEARTLESS_NEON)
#include <arm_neon.h>
#endif

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "batch/bits.hpp"
#include "batch/kernels.hpp"
#include "batch/pack.hpp"
#include "batch/streams.hpp"
#include "game/scoring.hpp"
