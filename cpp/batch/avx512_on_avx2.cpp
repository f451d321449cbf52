// The vector kernels at the width of AVX-512, for the tests to run on processors without it.
#include "batch/lanes/shared.hpp"

#ifdef HEARTLESS_X86_TARGETS
HEARTLESS_BEGIN_TARGET(HEARTLESS_AVX2)
#define HEARTLESS_LANES avx512_on_avx2

namespace heartless::avx512_on_avx2 {

using Lanes = std::int16_t __attribute__((vector_size(64)));
using Unsigned = std::uint16_t __attribute__((vector_size(64)));
using Wide = std::uint32_t __attribute__((vector_size(64)));

inline Unsigned multiply_high(Unsigned a, Unsigned b) {
    for (int lane = 0; lane < 32; ++lane) a[lane] = (std::uint32_t{a[lane]} * b[lane]) >> 16;
    return a;
}

inline Lanes count_bits(Lanes bits) {
    for (int lane = 0; lane < 32; ++lane) bits[lane] = static_cast<std::int16_t>(count(bits[lane]));
    return bits;
}

}  // namespace heartless::avx512_on_avx2

#include "batch/lanes/kernels.hpp"
HEARTLESS_END_TARGET

constinit const heartless::Kernels heartless::avx512_on_avx2_kernels =
    avx512_on_avx2::kernels("avx512-on-avx2", avx2_columns);
#endif
