#include "bot/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "bot/opponent_model.hpp"

namespace heartless::bot {
namespace {

// A smaller share says no more than that the kind is rare.
constexpr double least_share = 0.01;

// About those of Hearts, so that the first input alone says what is usual.
constexpr std::array usual_shares{0.03, 0.1, 0.3};

// The log of the Bayes factor for a good table: 0 before anyone has played, whatever the prior. It
// is scaled to the size of the other inputs.
double evidence_of_good_table(double chance) {
    const auto log_odds = [](double of) { return std::log(of) - std::log1p(-of); };
    constexpr double most = 10;
    const double prior = table_styles[index_of(Style::sound)];
    return std::clamp(log_odds(chance) - log_odds(prior), -most, most) / 4;
}

// A slam by a partner that has a score of its own is neither the seat's nor against it.
std::optional<Result> result_of_slam(const Rules& rules, Seat maker, Seat seat) {
    if (maker == no_seat) return std::nullopt;
    if (has_seat(rules.pool_of(seat), maker)) return own_slam;
    return has_seat(rules.side_of(seat), maker) ? std::nullopt : std::optional(slam_against);
}

}  // namespace

Result result_of(const Rules& rules, const Position& end, const Scores& scores, Seat seat) {
    return result_of_slam(rules, slam_maker(rules, end), seat)
        .value_or(margin(rules, scores, seat) > 0 ? poor_score : fair_score);
}

// Every input fades with the cards that are left, since so does the room for other play. An ending
// has no history to misread.
PerResult<double> weights_of_results(const ForecastWeights& weights, const Rules& rules,
                                     const Position& position, const Grounds& grounds) {
    const double left = position.ending ? 0 : 1 - 1.0 * position.tricks_played / rules.hand_size;
    PerResult<double> counts{1, 1, 1, 1};
    for (const Result kind : {own_slam, slam_against, poor_score}) {
        const std::array<double, forecast_inputs> inputs{
            1,
            1 - left,
            evidence_of_good_table(grounds.good_table),
            std::log((grounds.shares[kind] + least_share) / usual_shares[kind]),
            std::log(rules.players / 4.0),
            rules.partners == Partners::none ? 0.0 : 1.0,
            std::log(std::max(count(rules.penalties), 1) / 14.0)};
        const auto* own = &weights[kind * forecast_inputs];
        counts[kind] = std::exp(left * std::inner_product(inputs.begin(), inputs.end(), own, 0.0));
    }
    return counts;
}

Outcomes::Outcomes(const View& view, std::span<const Card> cards) : view_(&view), cards_(cards) {
    means_.fill(std::vector<Mean>(first_card + cards.size()));
}

void Outcomes::add(const Position& end, const Scores& scores, double chance_of_match) {
    const Rules& rules = view_->rules();
    const Seat seat = view_->seat();
    const auto told = result_of_slam(rules, sweeper_of(rules, end), seat);
    const Cards pile = pile_of(rules, end, seat);
    std::vector<Mean>& means = means_[result_of(rules, end, scores, seat)];
    means[score].add(scores[seat]);
    means[queen].add(contains(pile, queen_of_spades));
    means[slam].add(told == own_slam);
    means[against].add(told == slam_against);
    means[match].add(chance_of_match);
    for (std::size_t i = 0; i < cards_.size(); ++i)
        means[first_card + i].add(contains(pile, cards_[i]));
}

PerResult<double> Outcomes::shares() const {
    PerResult<double> shares{};
    std::ranges::transform(means_, shares.begin(), [](auto& means) { return means[0].count(); });
    const double all = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) share /= all;
    return shares;
}

Advice Outcomes::forecast(const ForecastWeights& weights, double good_table) const {
    const Rules& rules = view_->rules();
    const Grounds grounds{shares(), good_table};
    const PerResult<double> counts = weights_of_results(weights, rules, view_->position(), grounds);
    const auto over_all = [&](std::size_t measure) {
        Mean whole;
        for (const Result kind : {own_slam, slam_against, poor_score, fair_score})
            whole.add(means_[kind][measure], counts[kind]);
        return whole;
    };
    Advice advice{.expected = over_all(score).mean(),
                  .error = over_all(score).error(),
                  .grounds = grounds,
                  .chances = {over_all(queen).mean(), over_all(slam).mean(),
                              over_all(against).mean(), over_all(match).mean()}};
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        advice.chances.takes.emplace_back(rules.to_move(cards_[i]),
                                          over_all(first_card + i).mean());
    }
    return advice;
}

}  // namespace heartless::bot
