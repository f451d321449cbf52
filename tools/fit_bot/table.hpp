// The deals that the networks learn from: every game, with a mix of players.
#pragma once

#include <vector>

#include "bot/policy.hpp"
#include "bot/utility.hpp"
#include "game/allotment.hpp"

namespace heartless::bot {

// The policy under every game's rules. The default game makes up nearly half.
class Syllabus {
public:
    // Keeps a reference to `network`.
    explicit Syllabus(const Network& network);
    Syllabus(const Syllabus&) = delete;
    Syllabus& operator=(const Syllabus&) = delete;

    const Policy& usual() const { return policies_.front(); }
    int size() const { return static_cast<int>(policies_.size()); }
    const Policy& at(int game) const { return policies_[game]; }
    const Policy& draw(Random& random) const { return at(random.below(size())); }

private:
    std::vector<Rules> games_;
    std::vector<Policy> policies_;
};

// The chance that a seat does not go by its table's style.
inline constexpr double odd_seat_chance = 0.15;

// Seat 0 is sound, and `chances` says how often each style prevails among the others.
SeatStyles draw_styles(const Rules& rules, const PerStyle<double>& chances, Random& random);

// Where slams lower the totals, a match can go on and on.
inline constexpr int longest_match = 60;

// A match that is under way, with scores like those of real deals.
MatchSoFar draw_match(const Rules& rules, Random& random);

// One deal, from the passing on. All its luck is drawn at the start, so a copy that is played on
// differs from the original only by the cards that are forced on it.
class Table {
public:
    enum class Kind : std::uint8_t {
        plain,     // Every seat plays as the policy says.
        varied,    // Some seats attempt the moon, and some tables are careless.
        practice,  // Some attempt it with hands that suit a sweep, which are otherwise too rare.
    };

    // Keeps a reference to `policy`.
    Table(const Policy& policy, const SeatStyles& styles, Kind kind, Random& random,
          const PerSeat<Stakes>& stakes = {});

    // From now on `policy` plays every seat but the first. Keeps a reference to it.
    void seat_others(const Policy& policy) { others_ = &policy; }

    const RolloutState& state() const { return state_; }
    bool is_settled() const;

    // The card that the seat to move likes, given the policy's ratings or not.
    Card choice(const Ratings& ratings) const;
    Card choice() const;

    void make(Card card);
    void finish();

    // The mean score of the seat to move after each rated card, if the hands that it cannot see are
    // dealt again and all the rest is played at random.
    std::array<double, Ratings::most> scores_at_random(const Ratings& ratings,
                                                       Random& random) const;

private:
    void next_pass();
    Allotment hidden_hands() const;
    void finish_at_random(Random random);

    const Policy* policy_;
    const Policy* others_ = policy_;
    RolloutState state_;
    Noise noise_;
    Seat dealer_ = 0;
    Seat next_giver_ = 0;
};

}  // namespace heartless::bot
