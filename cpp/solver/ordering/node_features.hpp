// The features of a position, which all the moves of a trick share.
#pragma once

#include <bit>

#include "solver/ordering/network.hpp"
#include "solver/search/context.hpp"

namespace heartless {

enum class Threat : std::uint8_t { none, only_ours, theirs };

HEARTLESS_INLINE Threat threat_of(const Objective& objective, NodeFlags flags) {
    if (flags.sweepers == 0) return Threat::none;
    return (flags.sweepers & ~objective.side) == 0 ? Threat::only_ours : Threat::theirs;
}

// What an opponent who may still sweep makes of a trick that it wins.
HEARTLESS_INLINE Fate fate_of(const Objective& objective, NodeFlags flags, Seats winners) {
    if (objective.is_ours(winners)) return Fate::ours;
    return (flags.sweepers & winners) != 0 ? Fate::swept : Fate::theirs;
}

// The opponent who alone has taken tokens, if there is one.
HEARTLESS_INLINE Seat lone_sweeper(const Objective& objective, NodeFlags flags) {
    const Seats theirs = flags.sweepers & ~objective.side;
    return theirs != 0 && (theirs & (theirs - 1)) == 0 ? lowest(theirs) : no_seat;
}

HEARTLESS_INLINE Feature describe_mover(const SuitState& suit, Seat seat, NodeFlags flags) {
    const SuitFeatures& features = suit.features;
    const int role = flags.sweepers <= us ? 0 : (flags.sweepers == seat_bit(seat) ? 2 : 1);
    return feature::mover_threat_length_masters_and_lows(
        flags.sweepers == us && seat == 0 ? 2 : role, features.length[seat] - 1,
        features.masters[seat], features.lows[seat]);
}

// The winner of a round that leaves `rest` of the suit `led`.
HEARTLESS_INLINE Feature describe_winner(const Suits& suits, Suit led, const SuitState& rest,
                                         Seat seat, NodeFlags flags) {
    if (flags.sweepers <= us) return feature::winner_masters_and_entries(0, 0, 3);
    int masters = 0;
    int entries = 0;
    for (const SuitState* before : suits) {
        const SuitState* suit = before == suits[led] ? &rest : before;
        masters += suit->features.masters[seat];
        entries += static_cast<int>(suit->features.masters[seat] != 0);
    }
    return feature::winner_masters_and_entries(has_seat(flags.sweepers, seat), masters, entries);
}

// What move ordering knows of a trick before it starts.
struct Setting {
    // How many more points the takers of a trick of `points` could then afford.
    HEARTLESS_INLINE Feature margin(Fate fate, int points) const {
        return feature::fate_and_margin(fate, scale_of(allowed[static_cast<int>(fate)] - points));
    }

    HEARTLESS_INLINE Terms<1> terms() const { return NoTerms(*network) + accumulator; }

    Accumulator accumulator;
    const Network* network;
    std::array<int, 4> allowed;  // By fate: the most points for the takers, if nobody sweeps.
    Threat threat;
    Shape shape;
};

HEARTLESS_INLINE Accumulator describe(const Network& network, const Objective& objective,
                                      const TrickNode& node, Tally left, int budget) {
    // The budget, as the light cards that we can afford with the heavy ones or without them.
    const int spare = budget - objective.no_sweep;
    const int heavy = left.heavy() == 0 ? 0 : (spare >= left.heavy() ? 2 : 1);
    const int room = heavy == 2 ? spare - left.heavy() : spare;
    const int to_dodge = left.penalty() - left.heavy() - room;
    const auto in_units = [&](int points) {
        return objective.unit == 1 ? points : points / objective.unit;
    };
    const int rewarded = spare + left.reward();
    const bool affords_heavy = rewarded >= left.heavy();
    const Feature rewards =
        left.reward() == 0
            ? feature::room_with_rewards(0, 0)
            : feature::room_with_rewards(affords_heavy ? 2 : 1,
                                         in_units(rewarded - (affords_heavy ? left.heavy() : 0)));
    const Seats sweepers = node.flags.sweepers;
    const Seat sweeper = lone_sweeper(objective, node.flags);
    const auto features = [&](Suit suit) -> const SuitFeatures& {
        return node.suits[suit]->features;
    };

    const auto usual =
        NoTerms(network) + feature::tricks_left(node.tricks - 1) + rewards +
        feature::room(scale_of(spare)) + feature::to_dodge(scale_of(left.penalty() - spare - 1)) +
        feature::room_for_light_points(heavy, in_units(room)) +
        feature::light_points_to_dodge(heavy, in_units(to_dodge)) +
        feature::sweepers_sweep_needed_and_broken(objective.is_ours(sweepers),
                                                  count(sweepers & ~objective.side), spare < 0,
                                                  node.flags.broken) +
        feature::leader_and_sweeper_place(place_of(highest(node.leaders), objective.players),
                                          place_of(std::max(sweeper, 0), objective.players));
    if (sweeper == no_seat) return usual.sum();

    const auto strength = [&](Suit suit) {
        return feature::sweeper_length_and_masters(
            features(suit).stake, features(suit).length[sweeper], features(suit).masters[sweeper]);
    };
    return (usual + strength(clubs) + strength(diamonds) + strength(hearts) + strength(spades))
        .sum();
}

HEARTLESS_INLINE Setting setting_of(const Network& network, const Objective& objective,
                                    const TrickNode& node, Tally left, int budget) {
    const int room = budget - objective.no_sweep;
    const int to_dodge = left.penalty() - room - 1;
    static_assert(static_cast<int>(Fate::ours) == 1 && static_cast<int>(Fate::open) == 2);
    const Threat threat = threat_of(objective, node.flags);
    Shape shape = threat == Threat::theirs ? Shape{1, 1} : Shape{};
    for (const SuitState* suit : node.suits) shape = shape + suit->shape;
    return {describe(network, objective, node, left, budget),
            &network,
            {to_dodge, room, room, to_dodge},
            threat,
            shape};
}

}  // namespace heartless
