#include "batch/observation.hpp"

#include <algorithm>
#include <cstdlib>

#include "batch/bits.hpp"

namespace heartless {
namespace {

constexpr std::size_t phase_flags = 4;
constexpr std::size_t total_flags = 16;  // The bits of its size, and then its sign.
constexpr int progress_flags = 20;

// Seats are written clockwise from the observer.
class Writer {
public:
    Writer(const Rules& rules, Seat observer, std::uint8_t* out)
        : rules_(&rules), players_(rules.players), observer_(observer), out_(out) {}

    void cards(Cards cards) {
        spread_bits<card_flags>(rules_->to_moves(cards), out_);
        out_ += card_flags;
    }

    void cards_by_seat(const PerSeat<Cards>& sets, int first = 0) {
        for (int steps = first; steps < players_; ++steps) cards(sets[seat_at(steps)]);
    }

    void flags(unsigned bits, std::size_t size) {
        for (std::size_t place = 0; place < size; ++place) *out_++ = (bits >> place) & 1;
    }

    void suits_by_seat(std::uint32_t bits) {
        for (int steps = 0; steps < players_; ++steps) {
            flags(bits >> (suit_count * seat_at(steps)), suit_count);
        }
    }

    void seat(Seat seat) {
        for (int steps = 0; steps < players_; ++steps) *out_++ = seat == seat_at(steps) ? 1 : 0;
    }

    void totals_by_seat(const Scores& totals) {
        constexpr unsigned sign = 1U << (total_flags - 1);
        for (int steps = 0; steps < players_; ++steps) {
            const int total = totals[seat_at(steps)];
            flags(std::min<unsigned>(std::abs(total), sign - 1) | (total < 0 ? sign : 0),
                  total_flags);
        }
    }

    void progress_by_seat(const Scores& totals) {
        for (int steps = 0; steps < players_; ++steps) {
            const int total = std::clamp(totals[seat_at(steps)], 0, rules_->target);
            const auto reached = std::int64_t{total} * progress_flags / rules_->target;
            flags((1U << reached) - 1, progress_flags);
        }
    }

private:
    Seat seat_at(int steps) const { return seat_after(observer_, players_, steps); }

    const Rules* rules_;
    int players_;
    Seat observer_;
    std::uint8_t* out_;
};

// Who gets the next card that the seat passes, if it owes one.
Seat next_receiver(const Sight& sight) {
    if (sight.phase != Phase::passing) return no_seat;
    PerSeat<int> due{};
    for (const PlannedPass& planned : sight.procedure->planned_passes) {
        if (planned.from != sight.seat) continue;
        due[planned.to] += planned.size;
        if (count(sight.passed_to[planned.to]) < due[planned.to]) return planned.to;
    }
    return no_seat;
}

}  // namespace

std::vector<ObservationPart> observation_parts(int players, bool match) {
    const auto seats = static_cast<std::size_t>(players);
    std::vector<ObservationPart> parts{{"hand", card_flags},
                                       {"trick", seats * card_flags},
                                       {"played", seats * card_flags},
                                       {"taken", seats * card_flags},
                                       {"passed", (seats - 1) * card_flags},
                                       {"received", card_flags},
                                       {"voids", seats * suit_count},
                                       {"turn", seats},
                                       {"leader", seats},
                                       {"dealer", seats},
                                       {"passing_to", seats},
                                       {"capot", seats},
                                       {"first_trick", seats},
                                       {"phase", phase_flags},
                                       {"broken", 1}};
    if (match) {
        parts.push_back({"totals", seats * total_flags});
        parts.push_back({"progress", seats * progress_flags});
    }
    return parts;
}

std::size_t observation_size(int players, bool match) {
    std::size_t size = 0;
    for (const ObservationPart& part : observation_parts(players, match)) size += part.size;
    return size;
}

void observe(const Rules& rules, const Sight& sight, const Scores* totals, std::uint8_t* out) {
    const Position& position = sight.position;
    PerSeat<Cards> trick{};
    PerSeat<Cards> played{};
    Cards received = 0;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        trick[seat] = sight.played[seat] & position.on_table;
        played[seat] = sight.played[seat] & ~position.on_table;
        received |= sight.received_from[seat];
    }

    Writer write(rules, sight.seat, out);
    write.cards(sight.hand());
    write.cards_by_seat(trick);
    write.cards_by_seat(played);
    write.cards_by_seat(position.taken);
    write.cards_by_seat(sight.passed_to, 1);
    write.cards(received);
    write.suits_by_seat(sight.voids);
    write.seat(sight.turn);
    write.seat(sight.phase == Phase::play ? position.leader : no_seat);
    write.seat(sight.procedure->dealer);
    write.seat(next_receiver(sight));
    write.seat(position.capot);
    write.seat(position.first_trick_winner);
    write.flags(1U << static_cast<unsigned>(sight.phase), phase_flags);
    write.flags(position.broken ? 1 : 0, 1);
    if (totals == nullptr) return;
    write.totals_by_seat(*totals);
    write.progress_by_seat(*totals);
}

}  // namespace heartless
