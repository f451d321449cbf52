// What `heartless play` shows its person. Every look at the true deal is here, and keeps to what
// that seat sees.
#pragma once

#include <string>
#include <vector>

#include "analysis/report.hpp"
#include "bot/solo.hpp"

namespace heartless::api::screen {

using analysis::Report, solo::SoloMatch;

// What the person has to go by at their turn, and the question that is then put.
Report turn(const SoloMatch& solo, const Limits& limits);
std::string question(const SoloMatch& solo);

// What the person may ask for.
Report hint(SoloMatch& solo, const Limits& limits);
Report history(const SoloMatch& solo);
Report scores(const SoloMatch& solo);

// The tutor's warning against moves that the person is about to make. Mostly it is empty.
Report warning(SoloMatch& solo, const std::vector<Move>& moves, const Limits& limits);

// Each of these moves the match on, and tells what that has brought to light. If `limits` cut one
// short, the match that it leaves is not to be kept.
Report begin(SoloMatch& solo);
Report bots_step(SoloMatch& solo, const Limits& limits);  // One move, or the scoring of a deal.
Report play(SoloMatch& solo, const std::vector<Move>& moves);
Report claim(SoloMatch& solo, const Limits& limits);
Report finish(SoloMatch& solo, const Limits& limits);  // A bot plays the person's cards.
Report choose_slam(SoloMatch& solo, Slam choice);

}  // namespace heartless::api::screen
