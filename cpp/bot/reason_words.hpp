// A cause and its figures, as a Reason.
#pragma once

#include "bot/bot.hpp"
#include "bot/causes.hpp"

namespace heartless::bot {

// A plan against the best. The figures are means over the deals that both have met.
struct Contrast {
    const View* view;
    const Chances* own;  // As advice shows them.
    const Chances* best;

    ByCause loss{};
    ByCause points{};      // How many more each cause gives the seat.
    ByCause own_chance{};  // That it gives any.
    ByCause best_chance{};
    PerSeat<double> shifts{};    // As in a Difference.
    PerSeat<double> slams_by{};  // Each seat's part in the loss from slams against.
};

api::Reason reason_in_words(std::size_t cause, const Contrast& contrast);

// For the two causes that have no figures.
api::Reason reason_in_words(Cause cause, double points);

// What such mistakes have in common, as in "giving up the moon". The reason is one of those above.
std::string habit_in_words(const Rules& rules, const api::Reason& reason);

}  // namespace heartless::bot
