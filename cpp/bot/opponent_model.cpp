#include "bot/opponent_model.hpp"

#include <numeric>

#include "game/allotment.hpp"

namespace heartless::bot {
namespace {

double sum_of(const PerStyle<double>& weights) {
    return std::accumulate(weights.begin(), weights.end(), 0.0);
}

Style draw_style(const PerStyle<double>& weights, Random& random) {
    double left = fraction(random) * sum_of(weights);
    for (const Style style : every_style) {
        left -= weights[index_of(style)];
        if (left < 0) return style;
    }
    return Style::sound;
}

}  // namespace

OpponentModel::OpponentModel(const PerStyle<double>& chances, double odd_chance, Seats others)
    : chances_(chances), odd_chance_(odd_chance), others_(others) {
    for (PerStyle<double>& odds : odds_) odds.fill(1);
}

void OpponentModel::observe(Seat seat, const PerStyle<double>& odds) {
    odds_[seat] = odds;
    for (const Style style : every_style)
        chances_[index_of(style)] *= sum_of(weights_of(seat, style));
    const double sum = sum_of(chances_);
    for (double& chance : chances_) chance /= sum;
}

SeatStyles OpponentModel::draw(Random& random) const {
    SeatStyles styles{draw_style(chances_, random)};
    for (const Seat seat : Each(others_)) {
        styles.of_seat[seat] = draw_style(weights_of(seat, styles.prevailing), random);
    }
    return styles;
}

PerStyle<double> OpponentModel::weights_of(Seat seat, Style prevailing) const {
    PerStyle<double> weights = odds_[seat];
    for (const Style style : every_style) {
        weights[index_of(style)] *=
            odd_chance_ / style_count + (style == prevailing ? 1 - odd_chance_ : 0);
    }
    return weights;
}

}  // namespace heartless::bot
