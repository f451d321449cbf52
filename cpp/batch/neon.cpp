// The vector kernels for ARM, 8 deals at a time.
#include "batch/lanes/shared.hpp"

#ifdef HEARTLESS_NEON
#define HEARTLESS_LANES neon

namespace heartless::neon {

using Lanes = std::int16_t __attribute__((vector_size(16)));
using Unsigned = std::uint16_t __attribute__((vector_size(16)));
using Wide = std::uint32_t __attribute__((vector_size(16)));
using Quads = std::uint64_t __attribute__((vector_size(16)));
using Bytes = std::int8_t __attribute__((vector_size(16)));

HEARTLESS_INLINE Unsigned multiply_high(Unsigned a, Unsigned b) {
    const uint32x4_t first = vmull_u16(vget_low_u16(uint16x8_t(a)), vget_low_u16(uint16x8_t(b)));
    const uint32x4_t last = vmull_high_u16(uint16x8_t(a), uint16x8_t(b));
    return Unsigned(vuzp2q_u16(uint16x8_t(first), uint16x8_t(last)));
}

HEARTLESS_INLINE Lanes count_bits(Lanes bits) {
    return Lanes(vpaddlq_u8(vcntq_u8(uint8x16_t(bits))));
}

HEARTLESS_INLINE Quads look_up(Bytes table, Quads places) {
    return Quads(vqtbl1q_u8(uint8x16_t(table), uint8x16_t(places)));
}

HEARTLESS_INLINE Quads count_in_bytes(Quads bits) { return Quads(vcntq_u8(uint8x16_t(bits))); }

HEARTLESS_INLINE Quads sum_bytes(Quads bytes) {
    return Quads(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(uint8x16_t(bytes)))));
}

HEARTLESS_INLINE Quads multiply_halves(Quads a, Quads b) {
    return Quads(vmull_u32(vmovn_u64(uint64x2_t(a)), vmovn_u64(uint64x2_t(b))));
}

}  // namespace heartless::neon

#include "batch/lanes/columns.hpp"
#include "batch/lanes/kernels.hpp"

constinit const heartless::Kernels heartless::neon_kernels = neon::kernels("neon", neon::columns);
#endif
