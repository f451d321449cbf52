#define HEARTLESS_KERNEL portable
#include "solver/search/kernel.hpp"
