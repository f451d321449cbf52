#include "bot/hindsight.hpp"

#include <cmath>

#include "bot/simple.hpp"

namespace heartless::bot {
namespace {

// A real player is less sure than the policy, and now and then plays any card at all.
constexpr float hindsight_softness = 2;
constexpr float hindsight_slips = 0.03F;

constexpr int answer_bits = 11;

float chance_of(const Policy& policy, const RolloutState& state, Card played) {
    const Cards cards = policy.choices(state);
    if (count(cards) == 1) return 1;
    // A sample agrees with all that the rules let a seat infer, so the card is legal in it.
    const Card card = stand_in(cards, played);
    const float liking =
        state.styles.of_seat[state.position.turn] == Style::simple
            ? static_cast<float>(stand_in(cards, simple_card(policy.rules(), state.position)) ==
                                 card)
            : policy.rate(state, cards).chance_of(card, hindsight_softness);
    return (1 - hindsight_slips) * liking + hindsight_slips / static_cast<float>(count(cards));
}

}  // namespace

void Hindsight::witness(const RolloutState& state, Card card) {
    choices_[state.position.turn].push_back({state, card});
    answers_.resize(std::size_t{1} << answer_bits);
}

float Hindsight::surprise(Seat seat, Style style, Cards hand) {
    constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
    Answer& answer = answers_[(hand * max_players + seat) * odd >> (64 - answer_bits)];
    if (answer.hand == hand && answer.seat == seat && answer.style == style) return answer.surprise;
    double chance = 1;
    Cards held = hand;
    for (auto choice = choices_[seat].rbegin(); choice != choices_[seat].rend(); ++choice) {
        held |= bit(choice->card);
        choice->state.position.hands[seat] = held;
        choice->state.styles.of_seat[seat] = style;
        chance *= chance_of(*policy_, choice->state, choice->card);
    }
    answer = {hand, seat, style, static_cast<float>(-std::log(chance))};
    return answer.surprise;
}

}  // namespace heartless::bot
