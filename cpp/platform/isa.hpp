// The instruction sets that hot code is compiled for.
#pragma once

#include <cstdint>
#include <string_view>

namespace heartless {

// Each includes the one before it.
enum class Isa : std::uint8_t { portable, avx2, avx512 };

std::string_view isa_name(Isa isa);

// The widest that both this build and this processor have.
Isa widest_isa();

// The one that HEARTLESS_ISA names, or else the widest; read once. Throws std::invalid_argument if
// the name is unknown, or wider than the processor.
Isa chosen_isa();

}  // namespace heartless

// Functions defined between HEARTLESS_BEGIN_TARGET and HEARTLESS_END_TARGET may use the named
// extensions. Compiler flags would reach shared inline functions too, and the linker could then
// keep a copy that older processors cannot run. So include every shared header first.
#if defined(__x86_64__) && defined(__GNUC__)
#define HEARTLESS_X86_TARGETS
#define HEARTLESS_AVX2 "avx2,bmi,bmi2,popcnt"
#define HEARTLESS_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define HEARTLESS_BEGIN_TARGET(names) \
    HEARTLESS_PRAGMA(clang attribute push(__attribute__((target(names))), apply_to = function))
#define HEARTLESS_END_TARGET HEARTLESS_PRAGMA(clang attribute pop)
#else
#define HEARTLESS_BEGIN_TARGET(names) \
    HEARTLESS_PRAGMA(GCC push_options) HEARTLESS_PRAGMA(GCC target(names))
#define HEARTLESS_END_TARGET HEARTLESS_PRAGMA(GCC pop_options)
#endif
#endif

// For the small steps of a hot loop, which must take on the instruction set of their caller.
#ifdef __GNUC__
#define HEARTLESS_INLINE [[gnu::always_inline]] inline
#define HEARTLESS_NEVER_INLINE [[gnu::noinline]]
#define HEARTLESS_PREFETCH(address) __builtin_prefetch(address)
#else
#define HEARTLESS_INLINE inline
#define HEARTLESS_NEVER_INLINE
#define HEARTLESS_PREFETCH(address) static_cast<void>(address)
#endif
