#include "calls/kept_solvers.hpp"

#include <algorithm>
#include <chrono>

namespace heartless::api::calls {
namespace {

// A page stops its last search as it asks for the next, and that one soon lets go.
constexpr std::chrono::milliseconds longest_wait{500};

// With less, a hard deal gains more from one larger table.
constexpr std::size_t least_useful_mb = 40;

}  // namespace

std::shared_ptr<Solver> KeptSolvers::borrow(const Side& side, int players,
                                            const EngineOptions& options) {
    const std::shared_ptr<Kept> kept = kept_for(side, players, options);
    if (!kept->in_use.try_lock_for(longest_wait)) {
        return std::make_shared<Solver>(options.search_mb, options.threads);
    }
    return {&kept->solver, [kept](Solver* /*solver*/) { kept->in_use.unlock(); }};
}

void KeptSolvers::clear() {
    const std::scoped_lock lock(mutex_);
    kept_.clear();
}

std::shared_ptr<KeptSolvers::Kept> KeptSolvers::kept_for(const Side& side, int players,
                                                         const EngineOptions& options) {
    const std::scoped_lock lock(mutex_);
    const auto wanted = std::max<std::size_t>(players, options.kept_mb / options.search_mb);
    const auto room = std::clamp<std::size_t>(options.kept_mb / least_useful_mb, 1, wanted);
    if (room != room_) kept_.clear();
    room_ = room;
    const auto found = std::ranges::find(kept_, side, &Kept::side);
    if (found != kept_.end()) {
        kept_.splice(kept_.end(), kept_, found);
    } else {
        if (kept_.size() == room) kept_.pop_front();
        const std::size_t memory_mb = std::max<std::size_t>(options.kept_mb / room, 1);
        kept_.push_back(std::make_shared<Kept>(side, memory_mb, options.threads));
    }
    return kept_.back();
}

}  // namespace heartless::api::calls
