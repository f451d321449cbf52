#include "game/every_choice.hpp"

#include <algorithm>
#include <utility>

namespace heartless {

EveryChoice::EveryChoice(std::vector<Move> moves, const std::vector<int>& sizes_of_shares)
    : moves_(std::move(moves)) {
    for (const int size : sizes_of_shares) {
        for (int place = 0; place < size; ++place) starts_share_.push_back(place == 0);
    }
}

std::optional<std::vector<Move>> EveryChoice::next() {
    if (!advance()) return std::nullopt;
    std::vector<Move> moves(choice_.size());
    std::ranges::transform(choice_, moves.begin(), [&](std::size_t at) { return moves_[at]; });
    return moves;
}

// As on an odometer, the last place that can be raised is, and those after it start again.
bool EveryChoice::advance() {
    if (!std::exchange(has_begun_, true)) return complete(0);
    while (!choice_.empty()) {
        const std::size_t last = choice_.back();
        choice_.pop_back();
        if (complete(last + 1)) return true;
    }
    return false;
}

// Fills the choice up with the earliest free moves, the first of them at `least` or later. If too
// few are left for that, it changes nothing.
bool EveryChoice::complete(std::size_t least) {
    const std::size_t kept = choice_.size();
    for (std::size_t place = kept; place < starts_share_.size(); ++place) {
        if (place > kept) least = starts_share_[place] ? 0 : choice_.back() + 1;
        while (std::ranges::count(choice_, least) != 0) ++least;
        if (least >= moves_.size()) {
            choice_.resize(kept);
            return false;
        }
        choice_.push_back(least);
    }
    return true;
}

}  // namespace heartless
