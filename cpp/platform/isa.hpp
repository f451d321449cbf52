// The instruction sets that hot code is compiled for.
#pragma once

#include <cstdint>

namespace heartless {

// NEON is ARM's. AVX-512 includes AVX2.
enum class Isa : std::uint8_t { portable, neon, avx2, avx512 };

// Whether both this build and this processor have it.
bool can_run(Isa isa);

// The one that HEARTLESS_ISA names, or else the widest; read once. Throws std::invalid_argument if
// the name is not that of one that can run.
Isa chosen_isa();

}  // namespace heartless

// clang-cl has GCC's extensions, though it poses as MSVC.
#if defined(__GNUC__) || defined(__clang__)
#define HEARTLESS_GNU
#define HEARTLESS_PRAGMA(text) _Pragma(#text)
#endif

// Every 64-bit ARM has NEON, so that code needs no target of its own. A benchmark turns it off.
#if defined(__aarch64__) && defined(HEARTLESS_GNU) && !defined(HEARTLESS_NO_NEON)
#define HEARTLESS_NEON
#endif

// Before version 19, clang-cl hides the intrinsics of whatever the whole file is not compiled for.
#if defined(__x86_64__) && defined(HEARTLESS_GNU) && (!defined(_MSC_VER) || __clang_major__ >= 19)
#define HEARTLESS_X86_TARGETS
#endif

// MSVC takes any intrinsic anywhere, but cannot compile other code for a target function by
// function. So it gets the AVX2 kernels that are written in intrinsics: those of the playouts.
#if defined(_M_X64) && !defined(_M_ARM64EC) && !defined(HEARTLESS_GNU)
#define HEARTLESS_X86_INTRINSICS_ONLY
#endif

#if defined(HEARTLESS_X86_TARGETS) || defined(HEARTLESS_X86_INTRINSICS_ONLY)
#define HEARTLESS_X86
#endif

// Functions defined between HEARTLESS_BEGIN_TARGET and HEARTLESS_END_TARGET may use the named
// extensions. Compiler flags would reach shared inline functions too, and the linker could then
// keep a copy that older processors cannot run. So include every shared header first.
#define HEARTLESS_AVX2 "avx2,bmi,bmi2,popcnt"
#if !defined(HEARTLESS_X86_TARGETS)
#define HEARTLESS_BEGIN_TARGET(names)
#define HEARTLESS_END_TARGET
#elif defined(__clang__)
#define HEARTLESS_BEGIN_TARGET(names) \
    HEARTLESS_PRAGMA(clang attribute push(__attribute__((target(names))), apply_to = function))
#define HEARTLESS_END_TARGET HEARTLESS_PRAGMA(clang attribute pop)
#else
#define HEARTLESS_BEGIN_TARGET(names) \
    HEARTLESS_PRAGMA(GCC push_options) HEARTLESS_PRAGMA(GCC target(names))
#define HEARTLESS_END_TARGET HEARTLESS_PRAGMA(GCC pop_options)
#endif

// HEARTLESS_INLINE is for the small steps of a hot loop, which must take on the instruction set of
// their caller.
#if defined(HEARTLESS_GNU)
#define HEARTLESS_INLINE [[gnu::always_inline]] inline
#define HEARTLESS_NEVER_INLINE [[gnu::noinline]]
#define HEARTLESS_UNROLL(times) HEARTLESS_PRAGMA(GCC unroll times)
#elif defined(_MSC_VER)
#define HEARTLESS_INLINE __forceinline
#define HEARTLESS_NEVER_INLINE __declspec(noinline)
#define HEARTLESS_UNROLL(times)
#else
#define HEARTLESS_INLINE inline
#define HEARTLESS_NEVER_INLINE
#define HEARTLESS_UNROLL(times)
#endif

#if defined(HEARTLESS_GNU)
#define HEARTLESS_PREFETCH(address) __builtin_prefetch(address)
#elif defined(HEARTLESS_X86)
#include <xmmintrin.h>
#define HEARTLESS_PREFETCH(address) \
    _mm_prefetch(reinterpret_cast<const char*>(address), _MM_HINT_T0)
#else
#define HEARTLESS_PREFETCH(address) static_cast<void>(address)
#endif
