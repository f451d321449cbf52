#include <memory>

#include "solver/ordering/weights.hpp"
#include "solver/solver.hpp"

namespace heartless {

// cmake/weights.cmake defines these.
namespace embedded {
WeightFile ordering_usual();
WeightFile ordering_three_players();
WeightFile ordering_graded();
WeightFile ordering_rewards();
WeightFile ordering_partners();
}  // namespace embedded

const Networks& fitted_networks() {
    // Never freed: a daemon thread may be searching while the process exits.
    static const Networks* const fitted = [] {
        auto networks = std::make_unique<Networks>();
        const std::uint64_t features = ordering_features();
        const auto read = [&](ObjectiveKind kind, const WeightFile& file) {
            read_ordering(file, features, (*networks)[kind]);
        };
        read(ObjectiveKind::usual, embedded::ordering_usual());
        read(ObjectiveKind::three_players, embedded::ordering_three_players());
        read(ObjectiveKind::graded, embedded::ordering_graded());
        read(ObjectiveKind::rewards, embedded::ordering_rewards());
        read(ObjectiveKind::partners, embedded::ordering_partners());
        return networks.release();
    }();
    return *fitted;
}

}  // namespace heartless
