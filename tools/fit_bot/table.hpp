// The deals that the networks learn from: every game, with a mix of players.
#pragma once

#include <vector>

#include "bot/policy.hpp"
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
    const Policy& draw(Random& random) const {
        return policies_[random.below(static_cast<int>(policies_.size()))];
    }

private:
    std::vector<Rules> games_;
    std::vector<Policy> policies_;
};

// Seat 0 is sound, and `chances` says how often each style prevails among the others.
SeatStyles draw_styles(const Rules& rules, const PerStyle<double>& chances, Random& random);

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
    Table(const Policy& policy, const SeatStyles& styles, Kind kind, Random& random);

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
    RolloutState state_;
    Noise noise_;
    Seat dealer_ = 0;
    std::array<PlannedPass, max_players*(max_players - 1)> planned_passes_{};
    int pass_count_ = 0;
    int passes_made_ = 0;
    int left_in_pass_ = 0;
};

}  // namespace heartless::bot
