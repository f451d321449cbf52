#include "game/pasts.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless {
namespace {

// To share cards out by their points is a subset-sum search, which odd values could make long.
constexpr std::size_t dead_ends_for_the_example = 200'000;
constexpr std::size_t dead_ends_for_a_draw = 1000;

// Points come in runs, and so do tricks: a seat is the likelier to get the next for each that it
// has (Pólya's urn). With these weights the moon is still on, and a seat still has no trick or
// every trick, about as often as among bots in Hearts.
constexpr int weight_of_a_card = 4;
constexpr int weight_of_a_trick = 1;

Seat draw_from_urn(Seats seats, const PerSeat<int>& held, int weight, Random& random) {
    int total = 0;
    for (const Seat seat : Each(seats)) total += 1 + weight * held[seat];
    int point = random.below(total);
    while ((point -= 1 + weight * held[lowest(seats)]) >= 0) seats &= seats - 1;
    return lowest(seats);
}

std::int64_t total_of(const PerSeat<int>& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

}  // namespace

Pasts::Pasts(const Rules& rules, const Memory& memory, Seat seat, Seat leader, Seats first_winners)
    : players_(rules.players),
      tricks_(count(memory.gone) / rules.players),
      seat_(seat),
      leader_(leader),
      first_winners_(first_winners),
      memory_(memory) {
    if (memory.tricks_won && total_of(*memory.tricks_won) != tricks_) {
        throw InvalidDeal(
            words("the tricks won do not add up to the ", tricks_, " that have gone"));
    }
    for (Seat any = 0; any < players_; ++any) pool_[any] = lowest(rules.pool_of(any));
    list_prizes(rules, memory.gone);
    if (memory.points) count_points(rules, *memory.points);

    const auto most_owed = [this](const Sharing& sharing, Seats seats) {
        const int sign = prizes_[sharing.prizes_given].points < 0 ? -1 : 1;
        Seat best = lowest(seats);
        for (const Seat any : Each(seats)) {
            if (sign * sharing.owed[pool_[any]] > sign * sharing.owed[pool_[best]]) best = any;
        }
        return best;
    };
    Backtracking search{most_owed, dead_ends_for_the_example};
    if (const auto found = finish(start_, search)) {
        example_ = past_of(*found, search.taken, least_tricks(*found));
    } else if (search.dead_ends.size() >= search.most_dead_ends) {
        throw InvalidDeal("it takes too long to match these points to the cards gone");
    }
}

Past Pasts::draw(Random& random) const {
    const auto by_luck = [&](const Sharing& sharing, Seats seats) {
        return draw_from_urn(seats, sharing.cards, weight_of_a_card, random);
    };
    Backtracking search{by_luck, dead_ends_for_a_draw};
    const auto found = finish(start_, search);
    if (!found) return example_;
    PerSeat<int> tricks = least_tricks(*found);
    while (total_of(tricks) < tricks_) {
        ++tricks[draw_from_urn(all_seats(players_), tricks, weight_of_a_trick, random)];
    }
    return past_of(*found, search.taken, tricks);
}

bool Pasts::may_have_no_trick(Seats seats) const {
    if (has_seat(seats, leader_)) return false;
    Scores unpaid = start_.owed;
    for (Seat any = 0; any < players_; ++any) {
        if (!has_seat(seats, any)) {
            unpaid[pool_[any]] = 0;
        } else if (memory_.tricks_won && (*memory_.tricks_won)[any] > 0) {
            return false;
        }
    }
    if (unpaid != Scores{}) return false;
    const auto in_order = [](const Sharing&, Seats untried) { return lowest(untried); };
    Backtracking search{in_order, dead_ends_for_the_example, seats};
    return finish(start_, search) || search.dead_ends.size() >= search.most_dead_ends;
}

// The heaviest cards come first, since they fit the fewest seats.
void Pasts::list_prizes(const Rules& rules, Cards gone) {
    prizes_.push_back({0, rules.first_trick_points, {}});
    for (const Card card : Each(gone & (rules.penalties | rules.rewards | bit(queen_of_spades)))) {
        prizes_.push_back({bit(card), rules.value[card], {}});
    }
    std::ranges::sort(prizes_.begin() + 1, prizes_.end(), std::greater{}, [](const Prize& prize) {
        return std::pair(std::abs(prize.points), prize.card);
    });
    prizes_.back().later_sums.set(most_points);
    for (std::size_t i = prizes_.size() - 1; i > 0; --i) {
        const auto& [card, points, sums] = prizes_[i];
        prizes_[i - 1].later_sums = sums | (points < 0 ? sums >> -points : sums << points);
    }
}

void Pasts::count_points(const Rules& rules, Scores points) {
    const int total = points_of(rules, memory_.gone | memory_.widow) + rules.first_trick_points;
    const std::int64_t told = total_of(points);
    // Each seat of a pooled pair may show the pair's points, as on a score sheet.
    if (rules.partners == Partners::pooled && points[0] == points[2] && points[1] == points[3] &&
        told == std::int64_t{2} * total) {
        points[2] = points[3] = 0;
    }
    if (total_of(points) != total) {
        throw InvalidDeal(words("the points add up to ", std::to_string(told),
                                ", and the cards gone count ", total));
    }
    for (Seat any = 0; any < players_; ++any) start_.owed[pool_[any]] += points[any];
    start_.owed[pool_[seat_]] -= points_of(rules, memory_.widow);
}

std::optional<Pasts::Sharing> Pasts::finish(const Sharing& sharing, Backtracking& search) const {
    if (sharing.prizes_given == prizes_.size()) return sharing;
    if (search.dead_ends.size() >= search.most_dead_ends) return std::nullopt;
    const Prize& prize = prizes_[sharing.prizes_given];
    const Seats takers = prize.card == 0 ? first_winners_ : all_seats(players_);
    for (Seats untried = takers & ~search.left_out; untried != 0;) {
        const Seat seat = search.pick(sharing, untried);
        untried ^= seat_bit(seat);
        Sharing next = sharing;
        ++next.prizes_given;
        next.cards[seat] += count(prize.card);
        next.owed[pool_[seat]] -= prize.points;
        if (prize.card == 0) next.first_trick_winner = seat;
        if (!may_come_right(next) || search.dead_ends.contains(next)) continue;
        if (const auto found = finish(next, search)) {
            search.taken[seat] |= prize.card;
            return found;
        }
    }
    search.dead_ends.insert(sharing);
    return std::nullopt;
}

bool Pasts::may_come_right(const Sharing& sharing) const {
    const auto can_be_paid = [&](int owed) {
        return std::abs(owed) <= most_points &&
               prizes_[sharing.prizes_given - 1].later_sums[most_points + owed];
    };
    return total_of(least_tricks(sharing)) <= tricks_ &&
           (!memory_.points || std::ranges::all_of(sharing.owed, can_be_paid));
}

// Those that each seat must have won: as many as it is said to have, and enough to hold its cards.
PerSeat<int> Pasts::least_tricks(const Sharing& sharing) const {
    PerSeat<int> tricks{};
    tricks[leader_] = 1;
    if (tricks_ > 1 || sharing.first_trick_winner != leader_) ++tricks[sharing.first_trick_winner];
    for (Seat seat = 0; seat < players_; ++seat) {
        tricks[seat] = std::max({tricks[seat], (sharing.cards[seat] + players_ - 1) / players_,
                                 memory_.tricks_won ? (*memory_.tricks_won)[seat] : 0});
    }
    return tricks;
}

Past Pasts::past_of(const Sharing& sharing, PerSeat<Cards> taken,
                    const PerSeat<int>& tricks) const {
    taken[seat_] |= memory_.widow;
    Past past{taken, 0, sharing.first_trick_winner};
    for (Seat seat = 0; seat < players_; ++seat) {
        if (tricks[seat] > 0) past.trick_winners |= seat_bit(seat);
    }
    return past;
}

}  // namespace heartless
