// The vector kernels, 16 deals at a time.
#include "batch/lanes/shared.hpp"

#ifdef HEARTLESS_X86_TARGETS
HEARTLESS_BEGIN_TARGET(HEARTLESS_AVX2)
#define HEARTLESS_LANES avx2

namespace heartless::avx2 {

using Lanes = std::int16_t __attribute__((vector_size(32)));
using Unsigned = std::uint16_t __attribute__((vector_size(32)));
using Wide = std::uint32_t __attribute__((vector_size(32)));
using Quads = std::uint64_t __attribute__((vector_size(32)));
using Bytes = std::int8_t __attribute__((vector_size(32)));

}  // namespace heartless::avx2

#include "batch/lanes/avx2_operations.hpp"

namespace heartless::avx2 {

HEARTLESS_INLINE Quads look_up(Bytes table, Quads places) {
    return Quads(_mm256_shuffle_epi8(__m256i(table), __m256i(places)));
}

HEARTLESS_INLINE Quads count_in_bytes(Quads bits) { return Quads(bits_by_byte(__m256i(bits))); }

HEARTLESS_INLINE Quads sum_bytes(Quads bytes) {
    return Quads(_mm256_sad_epu8(__m256i(bytes), _mm256_setzero_si256()));
}

HEARTLESS_INLINE Quads multiply_halves(Quads a, Quads b) {
    return Quads(_mm256_mul_epu32(__m256i(a), __m256i(b)));
}

}  // namespace heartless::avx2

#include "batch/lanes/columns.hpp"
#include "batch/lanes/kernels.hpp"
HEARTLESS_END_TARGET

constinit const heartless::ColumnKernels heartless::avx2_columns = avx2::columns;
constinit const heartless::Kernels heartless::avx2_kernels = avx2::kernels("avx2", avx2_columns);
#endif
