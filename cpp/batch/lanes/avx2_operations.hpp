// The two operations of the playouts that the language lacks, in AVX2.
#pragma once

namespace heartless::HEARTLESS_LANES {

HEARTLESS_INLINE Unsigned multiply_high(Unsigned a, Unsigned b) {
    return Unsigned(_mm256_mulhi_epu16(__m256i(a), __m256i(b)));
}

HEARTLESS_INLINE __m256i bits_by_byte(__m256i bits) {
    const __m256i by_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i nibble = _mm256_set1_epi8(0x0F);
    const __m256i low = _mm256_and_si256(bits, nibble);
    const __m256i high = _mm256_and_si256(_mm256_srli_epi16(bits, 4), nibble);
    return _mm256_add_epi8(_mm256_shuffle_epi8(by_nibble, low),
                           _mm256_shuffle_epi8(by_nibble, high));
}

HEARTLESS_INLINE Lanes count_bits(Lanes bits) {
    return Lanes(_mm256_maddubs_epi16(bits_by_byte(__m256i(bits)), _mm256_set1_epi8(1)));
}

}  // namespace heartless::HEARTLESS_LANES
