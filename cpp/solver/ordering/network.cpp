#include "solver/ordering/network.hpp"

namespace heartless {

const Network network{{
#include "solver/ordering/weights.inc"
}};

}  // namespace heartless
