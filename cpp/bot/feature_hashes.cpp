#include "bot/feature_hashes.hpp"

#include <cmath>
#include <vector>

#include "bot/belief_features.hpp"
#include "bot/forecast.hpp"
#include "bot/utility.hpp"
#include "game/allotment.hpp"
#include "game/deal.hpp"
#include "game/games.hpp"
#include "platform/weight_file.hpp"

namespace heartless::bot {
namespace {

// Between them they have each rule that a feature reads. A feature for a new rule adds a game.
std::vector<Rules> probed_games() {
    std::vector<Rules> games;
    for (const char* name : {"hearts", "omnibus", "black-maria", "spot", "joker", "widow",
                             "slobberhannes", "polignac"}) {
        games.push_back(make_rules(name));
    }
    Options pooled;
    pooled.partners = Partners::pooled;
    pooled.sun = true;
    pooled.no_trick_bonus = 5;
    games.push_back(make_rules("hearts", pooled));
    return games;
}

// Plays a deal at random, and calls `visit(worths, state, plays, choices)` before each card.
template <typename Visit>
void walk_through_deal(const Rules& rules, Random& random, const Visit& visit) {
    const Worths worths(rules);
    const Deal deal = random_deal(rules, 0, random.next());
    RolloutState state;
    Position& position = state.position;
    position = {.hands = deal.hands,
                .widow = deal.widow,
                .capot = rules.capot_bids ? 0 : no_seat,
                .broken = rules.breaking == Breaking::none};
    state.live = rules.pack;
    state.moon_attempts = seat_bit(0) | seat_bit(2);
    state.styles.prevailing = every_style[random.below(style_count)];
    for (Style& style : state.styles.of_seat) style = every_style[random.below(style_count)];

    Scores totals{};
    for (Seat seat = 0; seat < rules.players; ++seat) totals[seat] = random.below(rules.target);
    state.stakes = stakes_in(rules, {-1.5, 0.5}, match_so_far(rules, totals, {}));

    std::vector<Play> plays;
    const std::vector<PlannedPass> passes = plan_passes(rules, rules.passing.front(), 0);
    announce_passes(rules, passes, state);
    for (const Seat giver : Each(all_seats(rules.players))) {
        position.turn = giver;
        for (state.owed = state.known_passes[giver].size; state.owed > 0;) {
            visit(worths, state, plays, position.hands[giver]);
            give(state, random_card(position.hands[giver], random));
        }
    }
    deliver(state);
    position.leader = position.turn = opening_leader(rules, position.hands, 0);
    while (!is_over(position)) {
        const Cards legal = legal_cards(rules, position);
        visit(worths, state, plays, legal);
        const Card card = random_card(legal, random);
        plays.push_back(Play::of(rules, state, card));
        play(rules, worths, state, card);
    }
}

FeatureHash hash_of_design(const Shape& shape) {
    FeatureHash hash;
    hash.add_all(std::array{shape.suit_features, shape.features, shape.tasks, layer_size,
                            Network::unit, Network::mixing_unit, Network::output_unit,
                            int{Network::ceiling}});
    return hash;
}

void add_belief_features(FeatureHash& hash, const BeliefFeatures& features, Style style) {
    hash.add_all(features.of_seat());
    for (const auto& suit : features.of_suits()) hash.add_all(suit);
    hash.add_all(features.of_style(style));
    for (const Card card : Each(features.possible())) hash.add_all(features.of_card(card, style));
    for (const Suit suit : {clubs, diamonds, hearts, spades}) {
        const int length = count(features.possible() & all_of(suit)) / 2;
        hash.add_all(features.of_length(suit, length, style));
    }
}

}  // namespace

std::uint64_t policy_features() {
    FeatureHash hash = hash_of_design(Features::shape);
    Random random(0, 0);
    for (const Rules& rules : probed_games()) {
        walk_through_deal(rules, random, [&](auto& worths, auto& state, auto&, Cards choices) {
            const Features features(rules, worths, state);
            hash.add(features.task());
            hash.add_all(features.of_moment());
            for (const auto& suit : features.of_suits()) hash.add_all(suit);
            for (const Card card : Each(choices)) hash.add_all(features.of_card(card));
        });
    }
    return hash.value();
}

std::uint64_t belief_features() {
    FeatureHash hash = hash_of_design(BeliefFeatures::shape);
    Random random(0, 0);
    for (const Rules& rules : probed_games()) {
        walk_through_deal(rules, random, [&](auto& worths, auto& state, auto& plays, Cards) {
            if (state.owed > 0 || plays.size() % 5 != 0) return;
            const Seat observer = state.position.turn;
            const Seat other =
                seat_after(observer, rules.players, 1 + random.below(rules.players - 1));
            add_belief_features(hash, {rules, worths, state, plays, observer, other},
                                state.styles.of_seat[other]);
        });
    }
    return hash.value();
}

std::uint64_t match_features() {
    constexpr MatchWeights telltale{-1, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1};
    std::vector<Rules> games = probed_games();
    games[1].partners = Partners::separate;
    games[3].slam = Slam::self;
    games[4].length = 8;
    FeatureHash hash;
    for (const Rules& rules : games) {
        const ScoreSheet sheet = opening_sheet(rules, {1, 7, 4});
        // Rounded, since the last digits of exp and log differ between machines.
        hash.add(std::lround(1e6 * chance_to_win(rules, telltale, sheet, 0)));
    }
    return hash.value();
}

std::uint64_t forecast_features() {
    ForecastWeights telltale{};
    for (std::size_t i = 0; i < telltale.size(); ++i) telltale[i] = 1.0 / static_cast<int>(2 + i);
    FeatureHash hash;
    for (const Rules& rules : probed_games()) {
        for (const double weight :
             weights_of_results(telltale, rules, {.tricks_played = 3}, {{0.1, 0.2, 0.3, 0.4}, 0.8}))
            hash.add(std::lround(1e6 * weight));
    }
    return hash.value();
}

}  // namespace heartless::bot
