// The vector kernels, 16 deals at a time.
#include "batch/lanes/shared.hpp"

#ifdef HEARTLESS_X86_TARGETS
HEARTLESS_BEGIN_TARGET(HEARTLESS_AVX2)
#define HEARTLESS_LANES avx2
#include "batch/lanes/avx2_operations.hpp"
#include "batch/lanes/kernels.hpp"
HEARTLESS_END_TARGET

constinit const heartless::Kernels heartless::avx2_kernels = avx2::kernels("avx2");
#endif
