// Deals that the policy plays against itself, and what it learns from each choice.
#pragma once

#include <vector>

#include "learner.hpp"

namespace heartless::bot {

struct Lesson {
    float softness = 0;  // Points that a choice may lose for each unit of entropy that it gains.
    float shaping = 0;  // Points for a sweeper's progress, while sweeps are too rare to learn from.
};

// Plays one deal, and returns how many choices it noted.
int self_play(const Policy& policy, const Lesson& lesson, Learner& learner, Random& random);

}  // namespace heartless::bot
