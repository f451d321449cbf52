// With few cards left, every deal and every finish can be tried.
#pragma once

#include <functional>

#include "bot/policy.hpp"
#include "bot/utility.hpp"
#include "game/sampler.hpp"

namespace heartless::bot {

// Those of `cards` that another beats: it is never worse, wherever the unseen cards lie and
// whatever the others then play, and it is sometimes better or leaves fewer ways to go wrong. Where
// too many deals fit, or the past is drawn too, it goes by a sample of them. It finds none if
// `is_late` comes true first, or the work is too much.
Cards beaten_cards(const View& view, const Sampler& sampler, const Worths& worths,
                   const Utility& utility, Cards cards, Random random,
                   const std::function<bool()>& is_late);

}  // namespace heartless::bot
