// The nodes of the search, and their context: the deal and the objective, which they all share.
#pragma once

#include <array>
#include <cstddef>

#include "solver/objective.hpp"
#include "solver/ordering/habits.hpp"
#include "solver/ordering/history.hpp"
#include "solver/suits/graph.hpp"

namespace heartless {

inline constexpr int most_tricks = 17;

// A search node at the start of a trick, in the real or the relaxed game. Only these are bounded,
// counted and stored in the transposition table.
struct TrickNode {
    Suits suits;
    NodeFlags flags;
    std::uint8_t leaders;  // One seat; in the relaxed game, any of several opponents.
    std::uint8_t tricks;   // Left to play.

    Tally tally_in_hands() const {
        return suits[0]->facts.tally + suits[1]->facts.tally + suits[2]->facts.tally +
               suits[3]->facts.tally;
    }
};

// Which relaxed game is played. The fine one remembers how the opponents' cards rank against each
// other. It is wrong less often than the rough one, and several times as large. The last four are
// the fine game with one suit played as in the real one.
enum class RelaxationLevel : std::uint8_t {
    rough,
    fine,
    exact_clubs,
    exact_diamonds,
    exact_hearts,
    exact_spades
};

inline constexpr std::array relaxation_levels{
    RelaxationLevel::rough,          RelaxationLevel::fine,         RelaxationLevel::exact_clubs,
    RelaxationLevel::exact_diamonds, RelaxationLevel::exact_spades, RelaxationLevel::exact_hearts};

constexpr Suit exact_suit_of(RelaxationLevel level) {
    return static_cast<Suit>(static_cast<int>(level) -
                             static_cast<int>(RelaxationLevel::exact_clubs));
}

class SearchContext {
public:
    // For deals of the same cards, in which each seat has a part of those that it `may_hold`.
    SearchContext(Rules game, const Objective& aim, const Network& ordering,
                  const PerSeat<Cards>& dealt, const PerSeat<Cards>& may_hold,
                  const Cuts& shortcuts, Arena& arena, std::size_t relaxed_bytes)
        : rules(std::move(game)),
          objective(aim),
          network(&ordering),
          possible(may_hold),
          cuts(shortcuts),
          graph(rules, objective, ordering, possible, cuts, arena, relaxed_bytes),
          history(count(dealt[0]), arena),
          habits(count(dealt[0]), arena) {
        for (const Card card : Each(rules.pack)) {
            if (objective.card[card].penalty() != 0) penalty_cards |= bit(card);
            if (objective.card[card].heavy() != 0) heavy_cards |= bit(card);
        }
        deal(dealt);
        for (int tricks = 1; tricks <= most_tricks; ++tricks) {
            extras_[tricks] = extras_[tricks - 1] + objective.every_trick +
                              (tricks == 1 ? objective.last_trick : Tally()) +
                              (is_first(tricks) ? objective.first_trick : Tally());
        }
    }

    void deal(const PerSeat<Cards>& dealt) {
        hands = dealt;
        graph.deal(dealt);
        fallback_level = RelaxationLevel::fine;
        our_cards = 0;
        for (const Seat seat : Each(objective.side)) our_cards |= hands[seat];
    }

    // An ending is always shorter than a full deal.
    bool is_first(int tricks) const { return tricks == rules.hand_size; }

    bool has_relaxed_game() const {
        return cuts.relaxed_game && objective.is_one_seat() && !graph.is_full();
    }

    // Everything that is yet to be taken.
    Tally tally_left(const TrickNode& node) const {
        return node.tally_in_hands() + extras_[node.tricks];
    }

    // What the trick that starts with `tricks` left carries besides its cards.
    Tally extra(int tricks) const { return extras_[tricks] - extras_[tricks - 1]; }

    const Rules rules;
    const Objective objective;
    const Network* const network;
    const PerSeat<Cards> possible;  // Both are by the objective's seats.
    PerSeat<Cards> hands{};
    const Cuts cuts;
    Graph graph;
    History history;
    Habits habits;
    std::uint64_t nodes = 0;  // Of the searches that have ended.
    // What the real search turns to when it doubts the rough game.
    RelaxationLevel fallback_level = RelaxationLevel::fine;
    Cards our_cards = 0;      // As dealt.
    Cards penalty_cards = 0;  // For move ordering.
    Cards heavy_cards = 0;

private:
    std::array<Tally, most_tricks + 1> extras_{};
};

}  // namespace heartless
