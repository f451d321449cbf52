#include "platform/isa.hpp"

#include <array>
#include <cstddef>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

#ifdef HEARTLESS_X86
#include <immintrin.h>
#ifdef _WIN32
#include <intrin.h>
#else
#include <cpuid.h>
#endif
#endif

namespace heartless {
namespace {

// In the order of Isa.
constexpr std::array<std::string_view, 4> names{"portable", "neon", "avx2", "avx512"};

#if defined(HEARTLESS_X86)

HEARTLESS_BEGIN_TARGET("xsave")
std::uint64_t registers_saved() { return _xgetbv(0); }
HEARTLESS_END_TARGET

// What CPUID leaves in EAX, EBX, ECX and EDX.
std::array<int, 4> leaf(int number) {
    std::array<int, 4> registers{};
#ifdef _WIN32
    __cpuidex(registers.data(), number, 0);
#else
    __cpuid_count(number, 0, registers[0], registers[1], registers[2], registers[3]);
#endif
    return registers;
}

bool has(std::uint64_t bits, auto... places) { return (((bits >> places & 1) != 0) && ...); }

// Microsoft's runtime lacks `__builtin_cpu_supports`, and in a library built by Zig it finds
// nothing. The bits are as in Intel's manual.
Isa widest_isa() {
    // POPCNT, OSXSAVE and AVX.
    if (leaf(0)[0] < 7 || !has(leaf(1)[2], 23, 27, 28)) return Isa::portable;
    const std::uint64_t features = leaf(7)[1];
    // The system must also save the wide registers when it switches threads.
    const std::uint64_t saved = registers_saved();
    if (!has(features, 3, 5, 8) || !has(saved, 1, 2)) return Isa::portable;  // BMI, AVX2, BMI2
#ifdef HEARTLESS_X86_TARGETS
    if (has(features, 16, 17, 30, 31) && has(saved, 5, 6, 7)) return Isa::avx512;  // F, DQ, BW, VL
#endif
    return Isa::avx2;
}

#elif defined(HEARTLESS_NEON)

Isa widest_isa() { return Isa::neon; }

#else

Isa widest_isa() { return Isa::portable; }

#endif

Isa isa_from_environment() {
    const char* asked = std::getenv("HEARTLESS_ISA");  // NOLINT(concurrency-mt-unsafe)
    if (asked == nullptr || *asked == '\0') return widest_isa();
    std::string choices;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!can_run(static_cast<Isa>(index))) continue;
        if (names[index] == asked) return static_cast<Isa>(index);
        choices.append(index == 0 ? "" : ", ").append(names[index]);
    }
    std::string message = "HEARTLESS_ISA is '";
    throw std::invalid_argument(
        message.append(asked).append("', and this machine runs: ").append(choices));
}

}  // namespace

bool can_run(Isa isa) {
    const Isa widest = widest_isa();
    return isa == Isa::portable || isa == widest || (isa == Isa::avx2 && widest == Isa::avx512);
}

Isa chosen_isa() {
    static const Isa chosen = isa_from_environment();
    return chosen;
}

}  // namespace heartless
