#include "batch/kernels.hpp"

namespace heartless {

const Kernels& chosen_kernels() {
    switch (chosen_isa()) {
#if defined(HEARTLESS_X86_TARGETS)
        case Isa::avx512: return avx512_kernels;
        case Isa::avx2: return avx2_kernels;
#elif defined(HEARTLESS_X86)
        case Isa::avx2: return avx2_by_class_kernels;
#elif defined(HEARTLESS_NEON)
        case Isa::neon: return neon_kernels;
#endif
        case Isa::portable:
        default: return portable_kernels;
    }
}

std::vector<const Kernels*> runnable_kernels() {
    std::vector kernels{&portable_kernels};
#ifdef HEARTLESS_NEON
    kernels.push_back(&neon_kernels);
#endif
#ifdef HEARTLESS_X86
    if (can_run(Isa::avx2)) kernels.push_back(&avx2_by_class_kernels);
#endif
#ifdef HEARTLESS_X86_TARGETS
    if (can_run(Isa::avx2)) kernels.insert(kernels.end(), {&avx2_kernels, &avx512_on_avx2_kernels});
    if (can_run(Isa::avx512)) kernels.push_back(&avx512_kernels);
#endif
    return kernels;
}

}  // namespace heartless
