#include "platform/isa.hpp"

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace heartless {
namespace {

constexpr std::array<std::string_view, 3> names{"portable", "avx2", "avx512"};

Isa isa_from_environment() {
    const char* asked = std::getenv("HEARTLESS_ISA");  // NOLINT(concurrency-mt-unsafe)
    const Isa widest = widest_isa();
    if (asked == nullptr || *asked == '\0') return widest;
    std::string choices;
    for (std::size_t index = 0; index <= static_cast<std::size_t>(widest); ++index) {
        if (names[index] == asked) return static_cast<Isa>(index);
        choices.append(index == 0 ? "" : ", ").append(names[index]);
    }
    std::string message = "HEARTLESS_ISA is '";
    throw std::invalid_argument(
        message.append(asked).append("', and this machine runs: ").append(choices));
}

}  // namespace

std::string_view isa_name(Isa isa) { return names[static_cast<std::size_t>(isa)]; }

Isa widest_isa() {
#ifdef HEARTLESS_X86_TARGETS
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
        const bool avx512 =
            __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
            __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
        return avx512 ? Isa::avx512 : Isa::avx2;
    }
#endif
    return Isa::portable;
}

Isa chosen_isa() {
    static const Isa chosen = isa_from_environment();
    return chosen;
}

}  // namespace heartless
