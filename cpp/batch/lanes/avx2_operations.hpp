// What the vector kernels need from AVX2 by name.
#pragma once

namespace heartless::avx2 {

using Lanes = std::int16_t __attribute__((vector_size(32)));
using Unsigned = std::uint16_t __attribute__((vector_size(32)));
using Wide = std::uint32_t __attribute__((vector_size(32)));

HEARTLESS_INLINE Unsigned multiply_high(Unsigned a, Unsigned b) {
    return Unsigned(_mm256_mulhi_epu16(__m256i(a), __m256i(b)));
}

HEARTLESS_INLINE Lanes count_bits(Lanes bits) {
    const __m256i by_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i low = _mm256_shuffle_epi8(by_nibble, __m256i(bits & 0x0F0F));
    const __m256i high = _mm256_shuffle_epi8(by_nibble, __m256i((bits >> 4) & 0x0F0F));
    return Lanes(_mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1)));
}

}  // namespace heartless::avx2
