#include "bot/company.hpp"

#include <numeric>

#include "bot/allotment.hpp"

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

Company::Company(const PerStyle<double>& chances, Seats others)
    : chances_(chances), others_(others) {
    for (PerStyle<double>& odds : odds_) odds.fill(1);
}

void Company::observe(Seat seat, const PerStyle<double>& odds) {
    odds_[seat] = odds;
    for (const Style style : every_style)
        chances_[index_of(style)] *= sum_of(weights_of(seat, style));
    const double sum = sum_of(chances_);
    for (double& chance : chances_) chance /= sum;
}

Cast Company::draw(Random& random) const {
    Cast cast{draw_style(chances_, random)};
    for (const Seat seat : Each(others_)) {
        cast.styles[seat] = draw_style(weights_of(seat, cast.company), random);
    }
    return cast;
}

PerStyle<double> Company::weights_of(Seat seat, Style company) const {
    PerStyle<double> weights = odds_[seat];
    for (const Style style : every_style) {
        weights[index_of(style)] *=
            odd_seat_chance / style_count + (style == company ? 1 - odd_seat_chance : 0);
    }
    return weights;
}

}  // namespace heartless::bot
