// Which of the graph's moves are legal. This restates the rules of game/position.hpp for suits
// whose cards have no names, and tools/check_search holds it to them.
#pragma once

#include <array>

#include "solver/search/context.hpp"

namespace heartless {

static_assert(field_count<PlayRules>() == 14,
              "this restates the legal moves: handle or refuse the new field");

// Calls `action(lead)` for each legal lead that no other outdoes.
template <typename Action>
HEARTLESS_INLINE void for_each_lead(SearchContext& context, const TrickNode& node,
                                    const Action& action) {
    const Opening opening = context.rules.opening;
    const bool club_is_due = context.is_first(node.tricks) && opening != Opening::eldest &&
                             (node.suits[clubs]->facts.holders & node.leaders) != 0;
    Seats barred_from_hearts = 0;
    if (!node.flags.broken) {
        for (const SuitState* suit : node.suits) barred_from_hearts |= suit->facts.bar_hearts;
    }
    for (const SuitState* suit : node.suits) {
        const Seats leaders =
            node.leaders & suit->facts.holders & ~(suit->suit == hearts ? barred_from_hearts : 0);
        if (leaders == 0 || (club_is_due && suit->suit != clubs)) continue;
        for (const Lead& lead : club_is_due&& opening == Opening::lowest_club
                                    ? context.graph.opening(*suit, lowest(leaders))
                                    : context.graph.leads(*suit, leaders)) {
            if (has_seat(leaders, lead.leader) && (lead.outdone_by & leaders) == 0) action(lead);
        }
    }
}

// For a seat that cannot follow.
class LegalDiscards {
public:
    // NOLINTNEXTLINE(*-member-init): only the first `size_` are read
    HEARTLESS_INLINE LegalDiscards(SearchContext& context, const Suits& suits, Seat seat,
                                   int tricks) {
        for (const SuitState* suit : suits) {
            if (!has_seat(suit->facts.holders, seat)) continue;
            for (const Discard& one : context.graph.discards(*suit, seat))
                discards_[size_++] = &one;
        }
        if (context.is_first(tricks)) drop_barred();
    }

    int size() const { return size_; }
    const Discard& operator[](int move) const { return *discards_[move]; }

private:
    void drop_barred() {
        int kept = 0;
        for (int move = 0; move < size_; ++move) {
            if (!discards_[move]->barred_from_first_trick) discards_[kept++] = discards_[move];
        }
        if (kept != 0) size_ = kept;
    }

    std::array<const Discard*, most_tricks> discards_;
    int size_ = 0;
};

}  // namespace heartless
