#include "solver/memo.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <new>

namespace heartless {

static_assert(field_count<PlayRules>() == 14 && field_count<ScoreRules>() == 19,
              "the key restates the scoring: handle or refuse the new field");

// calloc maps pages only as they are used, so that even a long search starts at once.
Memo::Memo(const Rules& rules, std::size_t memory_mb, int cards)
    : rules_(&rules),
      bits_(std::min(4 + cards * 2 / 3, int{highest((memory_mb << 20) / sizeof(Entry) | 2)})),
      slots_(static_cast<Entry*>(std::calloc(std::size_t{1} << bits_, sizeof(Entry)))) {
    if (!slots_) throw std::bad_alloc();
}

std::optional<Scores> Memo::find(const Position& position) const {
    const Key key = key_of(position);
    const Entry& kept = slot_for(key);
    if (kept.key != key) return std::nullopt;
    Scores scores{};
    std::ranges::transform(banked(position), kept.to_come, scores.begin(), std::plus{});
    return scores;
}

void Memo::keep(const Position& position, const Scores& scores) {
    Entry entry{key_of(position)};
    std::ranges::transform(
        scores, banked(position), entry.to_come.begin(),
        [](int score, int part) { return static_cast<std::int16_t>(score - part); });
    slot_for(entry.key) = entry;
}

Memo::Key Memo::key_of(const Position& position) const {
    const Rules& rules = *rules_;
    const auto takers_of = [&](Cards cards) {
        Seats seats = 0;
        for (Seat seat = 0; seat < rules.players; ++seat) {
            if ((position.taken[seat] & cards) != 0) seats |= rules.pool_of(seat);
        }
        return seats;
    };
    // Only a seat that has all the penalty cards taken so far can still make a slam.
    const Seats penalised = takers_of(rules.penalties);
    const bool slam_open = rules.slam != Slam::none && count(penalised) <= count(rules.pool_of(0));
    const bool winners_matter =
        rules.no_trick_bonus != 0 || position.capot != no_seat || (rules.sun && slam_open);

    std::uint64_t rest = 0;
    for (const Seats byte : {
             seat_bit(position.leader),
             slam_open ? penalised : all_seats(rules.players),
             slam_open && rules.grand_slam ? takers_of(rules.bonus_card) : 0,
             winners_matter ? position.trick_winners : 0,
             rules.all_three_points != 0 ? static_cast<Seats>(position.first_trick_winner + 1) : 0,
             takers_of(rules.all_three_card),
         }) {
        rest = rest << 8 | byte;
    }
    return {cards_in_hands(position), rest};
}

// The part of the final scores that the key leaves out.
Scores Memo::banked(const Position& position) const {
    const bool cards_count =
        position.capot == no_seat ||
        (rules_->count_after_capot && !took_every_trick(*rules_, position, position.capot));
    return cards_count ? points_taken(*rules_, position) : Scores{};
}

Memo::Entry& Memo::slot_for(const Key& key) const {
    constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t hash = (std::rotl(key.in_hands * odd, 32) ^ key.rest) * odd;
    return slots_.get()[hash >> (64 - bits_)];
}

}  // namespace heartless
