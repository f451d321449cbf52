// Which kernels the calls from Python run.
#pragma once

#include "batch/kernels.hpp"

namespace heartless::bindings {

// Those chosen at import, unless a test or a benchmark has asked for others. Needs the GIL.
const Kernels& kernels_in_use();

}  // namespace heartless::bindings
