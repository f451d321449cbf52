// What the earlier deals of a match say of each seat's style.
//
// A finished deal shows every hand, so each card can be held against what each style would have
// played. Nobody plays quite like a style, so each is tried at several degrees of care.
#pragma once

#include <span>

#include "bot/policy.hpp"
#include "game/earlier.hpp"

namespace heartless::bot {

// For each of `seats`, how well each style fits its cards. The best fit has odds of 1.
PerSeat<PerStyle<double>> odds_of_styles(const Policy& policy, std::span<const EarlierDeal> deals,
                                         Seats seats);

}  // namespace heartless::bot
