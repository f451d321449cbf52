// The ways in which the finished tricks that a player remembers may have gone.
#pragma once

#include <bitset>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "game/knowledge.hpp"
#include "game/random.hpp"
#include "game/scoring.hpp"

namespace heartless {

// All that the scores need to know of the finished tricks.
struct Past {
    PerSeat<Cards> taken{};
    Seats trick_winners = 0;
    Seat first_trick_winner = no_seat;
};

// The pasts that fit a memory. The first trick, and then each card that counts, goes to a seat, by
// a search that backtracks where the points or the number of tricks cannot come out right.
class Pasts {
public:
    // `leader` won the last trick, and one of `first_winners` the first. Throws InvalidDeal if the
    // points or the tricks do not add up.
    Pasts(const Rules& rules, const Memory& memory, Seat seat, Seat leader, Seats first_winners);

    bool empty() const { return example_.trick_winners == 0; }

    // Neither is for an empty set. The example is always the same.
    const Past& example() const { return example_; }
    Past draw(Random& random) const;

    // Whether, in some past, none of `seats` has won a trick.
    bool may_have_no_trick(Seats seats) const;
    bool leader_may_have_every_trick() const { return may_have_no_trick(~seat_bit(leader_)); }

private:
    // No set of cards is worth more, on either side of zero.
    static constexpr int most_points = 52 * 128;

    struct Prize {
        Cards card = 0;  // Empty for the first trick.
        int points = 0;
        std::bitset<2 * most_points + 1> later_sums;  // Those that some of the later prizes make.
    };

    // How far the search has come. Which cards a seat has got does not bear on the rest of it.
    struct Sharing {
        std::size_t prizes_given = 0;
        Seat first_trick_winner = no_seat;
        PerSeat<int> cards{};
        Scores owed{};  // By `pool_`.

        auto operator<=>(const Sharing&) const = default;
    };

    struct Backtracking {
        std::function<Seat(const Sharing&, Seats)> pick;  // Which of the seats to try next.
        std::size_t most_dead_ends;
        Seats left_out = 0;  // They get no prize.
        std::set<Sharing> dead_ends{};
        PerSeat<Cards> taken{};
    };

    void list_prizes(const Rules& rules, Cards gone);
    void count_points(const Rules& rules, Scores points);
    std::optional<Sharing> finish(const Sharing& sharing, Backtracking& search) const;
    bool may_come_right(const Sharing& sharing) const;
    PerSeat<int> least_tricks(const Sharing& sharing) const;
    Past past_of(const Sharing& sharing, PerSeat<Cards> taken, const PerSeat<int>& tricks) const;

    int players_;
    int tricks_;
    Seat seat_;
    Seat leader_;
    Seats first_winners_;
    Memory memory_;
    PerSeat<Seat> pool_{};  // The lowest seat of those that keep their tricks together.
    std::vector<Prize> prizes_;
    Sharing start_;
    Past example_;
};

}  // namespace heartless
