// Every way to make a pass.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "game/moves.hpp"

namespace heartless {

// Each choice is some shares of `moves`, one after another. The earlier of `moves` come first, both
// among the choices and within a share. There may be millions, so each is made when it is asked
// for.
class EveryChoice {
public:
    EveryChoice(std::vector<Move> moves, const std::vector<int>& sizes_of_shares);

    std::optional<std::vector<Move>> next();

private:
    bool advance();
    bool complete(std::size_t least);

    std::vector<Move> moves_;
    std::vector<bool> starts_share_;   // For each place in a choice.
    std::vector<std::size_t> choice_;  // Places in `moves_`.
    bool has_begun_ = false;
};

}  // namespace heartless
