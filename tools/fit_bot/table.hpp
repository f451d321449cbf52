// The deals that the networks learn from: every game, with a mix of players.
#pragma once

#include <vector>

#include "bot/policy.hpp"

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

// One deal, from the passing on. All its luck is drawn at the start, so a copy that is played on
// differs from the original only by the cards that are forced on it.
class Table {
public:
    enum class Company : std::uint8_t {
        alike,   // Every seat plays by the policy.
        varied,  // Some are keen, careless or simple.
        bold,    // And since sweeps are too rare to learn from, some hands are dealt for one.
    };

    // Keeps a reference to `policy`.
    Table(const Policy& policy, Company company, Random& random);

    const RolloutState& state() const { return state_; }
    bool is_settled() const;

    // Whether the seat to move plays as the policy says, and so can teach it.
    bool is_learner() const;

    // The card that the seat to move likes, given the policy's ratings or not.
    Card choice(const Ratings& ratings) const;
    Card choice() const;

    void make(Card card);
    void finish();

private:
    void seat_players(Random& random);
    void next_gift();

    const Policy* policy_;
    RolloutState state_;
    Whims whims_;
    Seats simple_ = 0;
    Seat dealer_ = 0;
    std::array<Gift, max_players*(max_players - 1)> gifts_{};
    int gift_count_ = 0;
    int gifts_made_ = 0;
    int left_in_gift_ = 0;
};

}  // namespace heartless::bot
