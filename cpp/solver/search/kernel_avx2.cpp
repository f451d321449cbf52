#include "platform/isa.hpp"

#ifdef HEARTLESS_X86_TARGETS
#define HEARTLESS_KERNEL avx2
#define HEARTLESS_TARGET HEARTLESS_AVX2
#include "solver/search/kernel.hpp"
#endif
