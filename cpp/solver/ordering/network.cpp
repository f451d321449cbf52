#include "solver/ordering/network.hpp"

namespace heartless {

// In the order of ObjectiveKind.
const std::array<Network, objective_kind_count> networks{{
    {{
#include "solver/ordering/weights/usual.inc"
    }},
    {{
#include "solver/ordering/weights/three_players.inc"
    }},
    {{
#include "solver/ordering/weights/graded.inc"
    }},
    {{
#include "solver/ordering/weights/rewards.inc"
    }},
    {{
#include "solver/ordering/weights/partners.inc"
    }},
}};

}  // namespace heartless
