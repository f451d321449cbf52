#include "solver/selfish.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace heartless {
namespace {

// What the rest of the play depends on, at the start of a trick of one deal. Points already taken
// are not part of it: they add a constant to each seat's score, which changes no seat's choice.
struct Key {
    Cards in_hands = 0;  // Fixes every hand, and whether the widow is still to be won.
    std::uint64_t facts = 0;

    bool operator==(const Key&) const = default;
};

// The seats for which `holds` is true.
template <typename Predicate>
Seats seats_where(const Rules& rules, Predicate holds) {
    Seats seats = 0;
    for (Seat seat = 0; seat < rules.players; ++seat) seats |= holds(seat) ? seat_bit(seat) : 0;
    return seats;
}

Key key_of(const Rules& rules, const Position& position) {
    const auto takers_of = [&](Cards cards) {
        return seats_where(rules, [&](Seat seat) { return (position.taken[seat] & cards) != 0; });
    };
    // Only a seat that has all the penalty cards taken so far can still make a slam.
    const Seats penalised = takers_of(rules.penalties);
    const bool slam_open = rules.slam != Slam::none && count(penalised) <= 1;
    const bool winners_matter = rules.no_trick_bonus != 0 || position.capot != no_seat;

    std::uint64_t facts = 0;
    for (const Seats byte : {
             seat_bit(position.leader),
             Seats{position.broken},
             slam_open ? penalised : all_seats(rules.players),
             slam_open && rules.grand_slam ? takers_of(rules.bonus_card) : 0,
             winners_matter ? position.trick_winners : 0,
             rules.all_three_points != 0 ? static_cast<Seats>(position.first_trick_winner + 1) : 0,
             takers_of(rules.all_three_card),
         }) {
        facts = facts << 8 | byte;
    }
    return {cards_in_hands(position), facts};
}

// The part of the final scores that the key leaves out.
Scores banked(const Rules& rules, const Position& position) {
    const bool cards_count =
        position.capot == no_seat ||
        (rules.count_after_capot && !took_every_trick(position, position.capot));
    return cards_count ? points_taken(rules, position) : Scores{};
}

// Remembers, under whole keys, what each seat has still to score. It starts small and grows, so a
// short ending does not pay for the cap; a clash of slots only forgets the older entry.
class Memo {
public:
    struct Entry {
        Key key;
        PerSeat<std::int16_t> to_come{};
    };

    // The old and the new slots are both alive while it grows, hence two thirds.
    explicit Memo(std::size_t memory_mb)
        : most_slots_((memory_mb << 20) / sizeof(Entry) / 3 * 2), slots_(first_slots) {}

    const Entry* find(const Key& key) const {
        const Entry& entry = slots_[slot_of(key)];
        return entry.key == key ? &entry : nullptr;
    }

    void store(const Entry& entry) {
        if (++stores_ > slots_.size() / 2 && slots_.size() * 2 <= most_slots_) grow();
        slots_[slot_of(entry.key)] = entry;
    }

private:
    static constexpr std::size_t first_slots = 256;

    std::size_t slot_of(const Key& key) const {
        constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
        const std::uint64_t hash = (std::rotl(key.in_hands * odd, 32) ^ key.facts) * odd;
        return static_cast<std::size_t>(hash >> (64 - std::countr_zero(slots_.size())));
    }

    void grow() {
        std::vector<Entry> old(slots_.size() * 2);
        old.swap(slots_);
        for (const Entry& entry : old) {
            if (entry.key.in_hands != 0) slots_[slot_of(entry.key)] = entry;
        }
    }

    std::size_t most_slots_;
    std::size_t stores_ = 0;
    std::vector<Entry> slots_;
};

// Once the watch has stopped, results mean nothing.
class Search {
public:
    Search(const Rules& rules, std::size_t memory_mb, Watch& watch)
        : rules_(&rules), memo_(memory_mb), watch_(&watch) {}

    Scores outcome(const Position& position) {
        if (is_over(position)) return final_scores(*rules_, position);
        if (watch_->tick()) return {};
        const bool worth_keeping =
            position.trick_size == 0 && !std::has_single_bit(position.hands[position.turn]);
        return worth_keeping ? remembered_outcome(position) : best_for_mover(position);
    }

private:
    Scores best_for_mover(const Position& position) {
        const Cards legal = legal_cards(*rules_, position);
        Scores best = outcome(after(*rules_, position, lowest(legal)));
        for (const Card card : Each(legal & (legal - 1))) {
            const Scores scores = outcome(after(*rules_, position, card));
            if (scores[position.turn] < best[position.turn]) best = scores;
        }
        return best;
    }

    Scores remembered_outcome(const Position& position) {
        const Scores base = banked(*rules_, position);
        Memo::Entry entry{key_of(*rules_, position)};
        if (const Memo::Entry* known = memo_.find(entry.key)) {
            Scores scores{};
            std::ranges::transform(base, known->to_come, scores.begin(), std::plus{});
            return scores;
        }
        const Scores scores = best_for_mover(position);
        std::ranges::transform(scores, base, entry.to_come.begin(), [](int score, int part) {
            return static_cast<std::int16_t>(score - part);
        });
        memo_.store(entry);
        return scores;
    }

    const Rules* rules_;
    Memo memo_;
    Watch* watch_;
};

}  // namespace

std::optional<Scores> solve_selfish(const Rules& rules, const Position& position,
                                    std::size_t memory_mb, const Limits& limits) {
    Watch watch(limits);
    const Scores scores = Search(rules, memory_mb, watch).outcome(position);
    return watch.stopped() ? std::nullopt : std::optional(scores);
}

}  // namespace heartless
