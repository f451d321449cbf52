// The AVX2 playouts for MSVC, which has no vector types with operators: a class stands in for them.
// Other compilers build this too, so that the tests run it.
#include "batch/lanes/shared.hpp"

#ifdef HEARTLESS_X86
HEARTLESS_BEGIN_TARGET(HEARTLESS_AVX2)
#define HEARTLESS_LANES avx2_by_class

namespace heartless::avx2_by_class {

// As much of GCC's vector of T as the kernels use. T has 16 or 32 bits.
template <typename T>
struct Vector {
    using Mask = Vector<std::make_signed_t<T>>;
    static constexpr bool is_short = sizeof(T) == 2;

    union {
        __m256i bits;
        T lanes[sizeof(__m256i) / sizeof(T)];  // NOLINT(modernize-avoid-c-arrays)
    };

    Vector() = default;
    HEARTLESS_INLINE explicit Vector(__m256i raw) : bits(raw) {}
    template <typename Other>
    HEARTLESS_INLINE explicit Vector(Vector<Other> other) : bits(other.bits) {}
    template <std::integral Number>
    HEARTLESS_INLINE Vector(Number each)
        : bits(is_short ? _mm256_set1_epi16(static_cast<short>(each))
                        : _mm256_set1_epi32(static_cast<int>(each))) {}

    HEARTLESS_INLINE explicit operator __m256i() const { return bits; }
    HEARTLESS_INLINE T& operator[](std::size_t lane) { return lanes[lane]; }
    HEARTLESS_INLINE T operator[](std::size_t lane) const { return lanes[lane]; }

    HEARTLESS_INLINE Vector operator&(Vector b) const {
        return Vector(_mm256_and_si256(bits, b.bits));
    }
    HEARTLESS_INLINE Vector operator|(Vector b) const {
        return Vector(_mm256_or_si256(bits, b.bits));
    }
    HEARTLESS_INLINE Vector operator^(Vector b) const {
        return Vector(_mm256_xor_si256(bits, b.bits));
    }
    HEARTLESS_INLINE Vector operator~() const { return *this ^ -1; }
    HEARTLESS_INLINE Vector operator-() const { return Vector(0) - *this; }
    HEARTLESS_INLINE Vector operator+(Vector b) const {
        return Vector(is_short ? _mm256_add_epi16(bits, b.bits) : _mm256_add_epi32(bits, b.bits));
    }
    HEARTLESS_INLINE Vector operator-(Vector b) const {
        return Vector(is_short ? _mm256_sub_epi16(bits, b.bits) : _mm256_sub_epi32(bits, b.bits));
    }
    HEARTLESS_INLINE Vector operator*(Vector b) const {
        static_assert(is_short);
        return Vector(_mm256_mullo_epi16(bits, b.bits));
    }
    HEARTLESS_INLINE Vector operator<<(int places) const {
        static_assert(!is_short);
        return Vector(_mm256_slli_epi32(bits, places));
    }
    HEARTLESS_INLINE Vector operator>>(int places) const {
        static_assert(!is_short && std::is_unsigned_v<T>);
        return Vector(_mm256_srli_epi32(bits, places));
    }

    HEARTLESS_INLINE void operator&=(Vector b) { *this = *this & b; }
    HEARTLESS_INLINE void operator|=(Vector b) { *this = *this | b; }
    HEARTLESS_INLINE void operator^=(Vector b) { *this = *this ^ b; }
    HEARTLESS_INLINE void operator+=(Vector b) { *this = *this + b; }
    HEARTLESS_INLINE void operator-=(Vector b) { *this = *this - b; }
    HEARTLESS_INLINE void operator*=(Vector b) { *this = *this * b; }

    HEARTLESS_INLINE Mask operator==(Vector b) const {
        static_assert(is_short);
        return Mask(_mm256_cmpeq_epi16(bits, b.bits));
    }
    // The processor compares signed numbers only. Flipping the top bits keeps unsigned ones in
    // order.
    HEARTLESS_INLINE Mask operator>(Vector b) const {
        constexpr unsigned top = std::is_signed_v<T> ? 0 : 1U << (8 * sizeof(T) - 1);
        const __m256i left = top == 0 ? bits : (*this ^ top).bits;
        const __m256i right = top == 0 ? b.bits : (b ^ top).bits;
        return Mask(is_short ? _mm256_cmpgt_epi16(left, right) : _mm256_cmpgt_epi32(left, right));
    }
    HEARTLESS_INLINE Mask operator!=(Vector b) const { return ~operator==(b); }
    HEARTLESS_INLINE Mask operator<(Vector b) const { return b > *this; }
    HEARTLESS_INLINE Mask operator>=(Vector b) const { return ~(b > *this); }
};

using Lanes = Vector<std::int16_t>;
using Unsigned = Vector<std::uint16_t>;
using Wide = Vector<std::uint32_t>;

}  // namespace heartless::avx2_by_class

#include "batch/lanes/avx2_operations.hpp"
#include "batch/lanes/kernels.hpp"
HEARTLESS_END_TARGET

constinit const heartless::Kernels heartless::avx2_by_class_kernels =
    avx2_by_class::kernels("avx2-by-class", portable_columns);
#endif
