// With two cards left, every deal and every finish can be tried.
#pragma once

#include <functional>
#include <optional>

#include "bot/utility.hpp"
#include "game/sampler.hpp"

namespace heartless::bot {

// The card that is never worse than the seat's other one and sometimes better, wherever the unseen
// cards lie and whichever the others then play. Where too many deals fit, or the past is
// drawn too, it goes by a sample of them. It finds none if `is_late` comes true first.
std::optional<Card> dominant_card(const View& view, const Sampler& sampler, const Utility& utility,
                                  Random random, const std::function<bool()>& is_late);

}  // namespace heartless::bot
