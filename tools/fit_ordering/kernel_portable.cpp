// The search, watched by the sampler.
#include "fit_ordering/sampler.hpp"
// The sampler must come first, to name itself as the observer.
#include "solver/search/kernel_portable.cpp"
