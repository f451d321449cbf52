// One step of a match: the person's move, the bots' replies, and what the person then sees.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bot/solo.hpp"

namespace heartless::api::calls {

// Whatever it says is from the person's view alone.
class MatchStep {
public:
    // The bots play on to the person's next choice, here and after each of the five below.
    MatchStep(solo::SoloMatch solo, Limits limits);

    void move(const std::vector<Move>& moves);
    void claim();
    void finish();
    void undo();
    void choose_slam(Slam choice);

    // Neither moves the match on. The tutor's warning is null unless the moves are a blunder.
    Value hint();
    Value warning(const std::vector<Move>& moves);

    // Names the point that the match has come to, and is not given again after an undo. It is made
    // of what the person sees, so that no hidden card can be worked out from it.
    std::string turn() const;

    Value reply();
    const solo::SoloMatch& solo() const { return solo_; }

private:
    void check_turn() const;
    void skip_to_the_end();
    void push(const std::vector<Move>& moves);
    void play_on();
    void make(Move move);
    void score(std::optional<Slam> slam);
    void see(const State& state, std::size_t number);
    void see_this_deal();
    Value seats() const;
    std::string prompt() const;

    solo::SoloMatch solo_;
    Limits limits_;
    Value::List pictures_;  // One for each thing that the person sees happen.
};

// What a list of matches shows of one.
Value standing_of(const solo::SoloMatch& solo);

}  // namespace heartless::api::calls
