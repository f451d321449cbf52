#include "batch/kernels.hpp"

namespace heartless {

const Kernels& chosen_kernels() {
    switch (chosen_isa()) {
#ifdef HEARTLESS_X86_TARGETS
        case Isa::avx512: return avx512_kernels;
        case Isa::avx2: return avx2_kernels;
#endif
        case Isa::portable:
        default: return portable_kernels;
    }
}

std::vector<const Kernels*> runnable_kernels() {
    std::vector kernels{&portable_kernels};
#ifdef HEARTLESS_X86_TARGETS
    if (widest_isa() >= Isa::avx2) {
        kernels.push_back(&avx2_kernels);
        kernels.push_back(&avx512_on_avx2_kernels);
    }
    if (widest_isa() >= Isa::avx512) kernels.push_back(&avx512_kernels);
#endif
    return kernels;
}

}  // namespace heartless
