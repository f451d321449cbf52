#include "solver/selfish.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

namespace heartless {
namespace {

static_assert(field_count<Rules>() == 33,
              "the key restates the scoring: handle or refuse the new field");

// What the rest of the play depends on, at the start of a trick of one deal. Points already taken
// are not part of it: they add a constant to each seat's score, which changes no seat's choice.
struct MemoKey {
    Cards in_hands = 0;  // Fixes every hand, the widow and whether hearts are broken.
    std::uint64_t facts = 0;

    bool operator==(const MemoKey&) const = default;
};

// The seats for which `holds` is true.
template <typename Predicate>
Seats seats_where(const Rules& rules, Predicate holds) {
    Seats seats = 0;
    for (Seat seat = 0; seat < rules.players; ++seat) seats |= holds(seat) ? seat_bit(seat) : 0;
    return seats;
}

MemoKey key_of(const Rules& rules, const Position& position) {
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

// Remembers, under whole keys, what each seat has still to score. A clash of slots only forgets
// the older entry.
class Memo {
public:
    struct Entry {
        MemoKey key;
        PerSeat<std::int16_t> to_come{};
    };

    // A short ending gets few slots. calloc maps pages only as they are used, so that even a long
    // one starts, and can be stopped, at once.
    Memo(std::size_t memory_mb, int cards)
        : bits_(std::min(4 + cards * 2 / 3, int{highest((memory_mb << 20) / sizeof(Entry) | 2)})),
          slots_(static_cast<Entry*>(std::calloc(std::size_t{1} << bits_, sizeof(Entry)))) {
        if (!slots_) throw std::bad_alloc();
    }

    // The entry for `key`, if its key says so.
    Entry& slot_for(const MemoKey& key) {
        constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
        const std::uint64_t hash = (std::rotl(key.in_hands * odd, 32) ^ key.facts) * odd;
        return slots_.get()[hash >> (64 - bits_)];
    }

private:
    struct Free {
        void operator()(Entry* slots) const { std::free(slots); }
    };

    int bits_;
    std::unique_ptr<Entry, Free> slots_;
};

// Once the watch has stopped, results mean nothing.
class Search {
public:
    Search(const Rules& rules, Memo memo, Watch& watch)
        : rules_(&rules), memo_(std::move(memo)), watch_(&watch) {}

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
        Memo::Entry& kept = memo_.slot_for(entry.key);
        if (kept.key == entry.key) {
            Scores scores{};
            std::ranges::transform(base, kept.to_come, scores.begin(), std::plus{});
            return scores;
        }
        const Scores scores = best_for_mover(position);
        std::ranges::transform(scores, base, entry.to_come.begin(), [](int score, int part) {
            return static_cast<std::int16_t>(score - part);
        });
        kept = entry;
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
    Memo memo(memory_mb, count(cards_in_hands(position)));
    const Scores scores = Search(rules, std::move(memo), watch).outcome(position);
    return watch.stopped() ? std::nullopt : std::optional(scores);
}

}  // namespace heartless
