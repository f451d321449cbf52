#include "bot/policy.hpp"

#include "bot/simple.hpp"

namespace heartless::bot {

Card policy_pass(const Rules& rules, Cards hand) { return simple_pass(rules, hand); }

void play_out(const Rules& rules, Position& position) {
    while (!is_over(position)) play(rules, position, simple_card(rules, position));
}

}  // namespace heartless::bot
