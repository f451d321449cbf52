#include "solver/ordering/network.hpp"

namespace heartless {

// In the order of Style.
const std::array<Network, style_count> networks{{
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
