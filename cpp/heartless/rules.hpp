// The games, and the names of cards. Bad input throws one of the errors in errors.hpp.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "heartless/errors.hpp"
#include "heartless/options.hpp"

namespace heartless {
struct Rules;
}

namespace heartless::api {

using heartless::Error, heartless::IllegalMove, heartless::InvalidDeal, heartless::InvalidQuestion,
    heartless::InvalidRules;

using heartless::AllThree, heartless::Breaking, heartless::Direction, heartless::Opening,
    heartless::Options, heartless::Partners, heartless::Pass, heartless::Slam,
    heartless::SlamChoice, heartless::WidowTrick;

// Clockwise from 0. With four players, North is 0.
using Seat = int;

// A card is 13 * suit + rank, with clubs, diamonds, hearts and spades in that order, and ranks from
// the two up. The Joker is 52, and the bids "no-bid" and "capot" are 53 and 54.
using Move = std::uint8_t;
using Cards = std::vector<Move>;

// A name is a rank and a suit in capitals, as in "QS", "TH" and "XH" for the Joker; or it is a bid.
std::string name_of(Move move);
Move move_named(std::string_view name);
Cards cards_named(std::string_view names);  // With spaces between them.

std::vector<std::string_view> game_names();

// A game with its options. It never changes, and copies are cheap.
class Rules {
public:
    explicit Rules(std::string_view game = "hearts", const Options& options = {});

    // With no moves of its own, it is never left empty.
    Rules(const Rules&) = default;
    Rules& operator=(const Rules&) = default;

    int players() const;
    int hand_size() const;
    Cards pack() const;
    int value_of(Move card) const;

    // The pass of each deal of a match, which then begin again.
    std::vector<Pass> passing() const;

    // For the library's own use.
    const heartless::Rules& core() const { return *core_; }

private:
    std::shared_ptr<const heartless::Rules> core_;
};

}  // namespace heartless::api
