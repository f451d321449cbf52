// The vector kernels, 32 deals at a time.
#include "batch/lanes/shared.hpp"

#ifdef HEARTLESS_X86_TARGETS
HEARTLESS_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl")
#define HEARTLESS_LANES avx512

namespace heartless::avx512 {

using Lanes = std::int16_t __attribute__((vector_size(64)));
using Unsigned = std::uint16_t __attribute__((vector_size(64)));
using Wide = std::uint32_t __attribute__((vector_size(64)));

HEARTLESS_INLINE Unsigned multiply_high(Unsigned a, Unsigned b) {
    return Unsigned(_mm512_mulhi_epu16(__m512i(a), __m512i(b)));
}

HEARTLESS_INLINE Lanes count_bits(Lanes bits) {
    // The bytes 0 1 1 2, 1 2 2 3, 1 2 2 3, 2 3 3 4, in each quarter of the vector.
    const __m512i by_nibble = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    const __m512i low = _mm512_shuffle_epi8(by_nibble, __m512i(bits & 0x0F0F));
    const __m512i high = _mm512_shuffle_epi8(by_nibble, __m512i((bits >> 4) & 0x0F0F));
    return Lanes(_mm512_maddubs_epi16(_mm512_add_epi8(low, high), _mm512_set1_epi8(1)));
}

}  // namespace heartless::avx512

#include "batch/lanes/kernels.hpp"
HEARTLESS_END_TARGET

constinit const heartless::Kernels heartless::avx512_kernels =
    avx512::kernels("avx512", avx2_columns);
#endif
