#include "bot/evidence.hpp"

#include <algorithm>
#include <cmath>

#include "bot/simple.hpp"

namespace heartless::bot {
namespace {

// Each degree of care doubles the policy's softness, and the share of a simple seat's slips.
constexpr int degrees = 4;
constexpr double fewest_simple_slips = 0.05;

// Any card may be a slip of the hand, so no one card rules a style out.
constexpr double slips_of_the_hand = 0.03;

// A player's quirks repeat, so its cards are less than independent evidence.
constexpr double worth_of_a_card = 0.5;

// Logs of the chance of all that a seat has played, at each degree of care.
using Fits = PerStyle<std::array<double, degrees>>;

void weigh_card(const Policy& policy, RolloutState& state, Card played, Fits& fits) {
    const Cards cards = policy.choices(state);
    if (count(cards) == 1) return;
    const Card card = stand_in(cards, played);
    const auto note = [&](Style style, int degree, double chance, double slipping) {
        fits[index_of(style)][degree] +=
            std::log((1 - slipping) * chance + slipping / count(cards));
    };
    for (const Style style : {Style::sound, Style::myopic, Style::greedy}) {
        state.styles.of_seat[state.position.turn] = style;
        const Ratings ratings = policy.rate(state, cards);
        for (int degree = 0; degree < degrees; ++degree) {
            const auto softness = static_cast<float>(1 << degree);
            note(style, degree, ratings.chance_of(card, softness), slips_of_the_hand);
        }
    }
    const bool is_simple = stand_in(cards, simple_card(policy.rules(), state.position)) == card;
    for (int degree = 0; degree < degrees; ++degree)
        note(Style::simple, degree, is_simple, fewest_simple_slips * (1 << degree));
}

}  // namespace

PerSeat<PerStyle<double>> odds_of_styles(const Policy& policy, std::span<const EarlierDeal> deals,
                                         Seats seats) {
    const Rules& rules = policy.rules();
    PerSeat<Fits> fits{};
    for (const EarlierDeal& deal : deals) {
        RolloutState state{.position = start_of(rules, deal), .live = rules.pack};
        for (const Move move : deal.plays) {
            if (is_settled(rules, state.position, state.live)) break;
            const Seat seat = state.position.turn;
            if (has_seat(seats, seat)) weigh_card(policy, state, rules.to_card(move), fits[seat]);
            policy.play(state, rules.to_card(move));
        }
    }
    PerSeat<PerStyle<double>> odds{};
    for (const Seat seat : Each(seats)) {
        std::ranges::transform(fits[seat], odds[seat].begin(), std::ranges::max);
        const double best = std::ranges::max(odds[seat]);
        for (double& each : odds[seat]) each = std::exp(worth_of_a_card * (each - best));
    }
    return odds;
}

}  // namespace heartless::bot
