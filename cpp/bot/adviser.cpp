#include "bot/adviser.hpp"

#include <algorithm>

namespace heartless::bot {
namespace {

// A card that another beats costs something, even if no rollout has shown it.
constexpr double least_cost = 0.001;

// The race is looked at several times, and a choice has several rivals. So a gap is taken for clear
// only beyond this many standard errors.
constexpr double clear_gap = 2.5;
constexpr std::int64_t fewest_samples = 30;

// Equal cards can change places in any deal.
void swap_in_examples(std::vector<api::Reason>& reasons, Move one, Move other) {
    const auto swap_in = [&](api::Cards& cards) {
        for (Move& card : cards) card = card == one ? other : card == other ? one : card;
    };
    for (api::Reason& reason : reasons) {
        if (!reason.example) continue;
        auto& example = *reason.example;
        for (api::Trick& trick : example.tricks) swap_in(trick.cards);
        for (api::Cards& hand : example.hands) {
            swap_in(hand);
            std::ranges::sort(hand);
        }
    }
}

}  // namespace

Adviser::Adviser(Search& search, const std::vector<Choice>& passes)
    : search_(&search),
      beaten_(search.beaten_moves()),
      race_(start_with(passes)),
      key_cards_(key_cards(*search.view_)),
      outcomes_(search.plans_.size(), Outcomes(*search.view_, key_cards_)),
      rollouts_(*search.view_, search.policy_, search.utility_, key_cards_, search.plans_.size()) {}

Race Adviser::start_with(const std::vector<Choice>& passes) {
    std::vector<Plan>& plans = search_->plans_;
    for (Plan& plan : plans)
        plan.choice = in_listed_order(search_->determinizer_.state(), plan.choice);
    for (const Choice& pass : passes) {
        if (std::ranges::count(plans, pass, &Plan::choice) == 0) plans.push_back({pass});
    }
    search_->determinizer_.keep_deals_apart();
    return search_->start_race();
}

std::vector<Advice> Adviser::advice() {
    do {
        try_plans();
    } while (!search_->must_stop(search_->spent()));
    return ranked({});
}

std::vector<Advice> Adviser::advice(const Focus& focus) {
    const auto stands_for_choice = [&](const Plan& plan) {
        return std::ranges::count(search_->equals_of(plan), focus.choice) > 0;
    };
    const std::vector<Plan>& plans = search_->plans_;
    const std::size_t plan = std::ranges::find_if(plans, stands_for_choice) - plans.begin();
    std::int64_t due = std::max(search_->budget_->samples.value_or(0) / 4, fewest_samples);
    // Even a verdict that is cut short needs enough samples to have an error.
    for (try_plans(); search_->samples_ < fewest_samples || !search_->must_stop(0); try_plans()) {
        if (search_->samples_ < due) continue;
        if (!is_close(plan, focus)) break;
        drop_all_but_rivals(plan);
        due *= 2;
    }
    return ranked(plan);
}

void Adviser::try_plans() {
    const Sample sample = search_->next_sample();
    const View& view = *search_->view_;
    std::vector<double> losses(outcomes_.size());
    for (const std::size_t plan : race_.running()) {
        RolloutState deal =
            after_choice(view, search_->policy_, sample.deal, search_->plans_[plan].choice);
        const bool keeps_exit = view.phase() != Phase::play || has_exit(deal.position, view.seat());
        search_->policy_.roll_out(deal, sample.noise);
        const Position& end = deal.position;
        const Scores scores = final_scores(view.rules(), end);
        losses[plan] = search_->utility_.loss(end, scores);
        outcomes_[plan].add(end, scores, search_->utility_.chance_of_match(end, scores));
        rollouts_.keep(plan, upshot_of(view, deal, scores, losses[plan], keeps_exit));
    }
    rollouts_.keep(sample);
    race_.record(losses);
}

bool Adviser::is_close(std::size_t plan, const Focus& focus) const {
    double least = 0;
    double most = 0;
    for (const std::size_t rival : race_.running()) {
        const double gap = race_.mean(plan) - race_.mean(rival);
        least = std::max(least, gap - clear_gap * race_.error(plan, rival));
        most = std::max(most, gap + clear_gap * race_.error(plan, rival));
    }
    return std::ranges::any_of(focus.thresholds, [&](const Threshold& threshold) {
        return least < threshold.low && most > threshold.high &&
               search_->spent() < threshold.budgets;
    });
}

void Adviser::drop_all_but_rivals(std::size_t plan) {
    const std::size_t best = best_plan();
    const Race& before = rounds_.emplace_back(race_);
    race_.drop_if([&](std::size_t other) {
        const double gap = before.mean(other) - before.mean(best);
        return other != plan && gap > clear_gap * before.error(other, best);
    });
}

bool Adviser::is_beaten(std::size_t plan) const {
    return contains(beaten_, search_->plans_[plan].choice.front());
}

std::size_t Adviser::best_plan() const {
    return std::ranges::min(race_.running(), {}, [&](std::size_t plan) {
        return std::pair(is_beaten(plan), race_.mean(plan));
    });
}

Advice Adviser::forecast(std::size_t plan) const {
    const auto& styles = search_->determinizer_.opponent_model().chances();
    return outcomes_[plan].forecast(search_->weights_->forecast, styles[index_of(Style::sound)]);
}

// A plan that was dropped is held against the best on the deals that both have met.
Advice Adviser::priced(std::size_t plan, std::size_t best, bool with_examples) const {
    const Race* race = &race_;
    for (auto round = rounds_.rbegin(); std::ranges::count(race->running(), plan) == 0; ++round)
        race = &*round;
    Advice advice = forecast(plan);
    advice.choice = search_->plans_[plan].choice;
    const double gap = race->mean(plan) - race->mean(best);
    const bool is_behind = is_beaten(plan) || race != &race_;
    advice.cost = std::max(gap, is_behind ? least_cost : 0);
    advice.cost_error = race->error(plan, best);
    if (advice.cost == 0) return advice;
    if (gap < advice.cost) {
        advice.reasons = {
            reason_in_words(is_beaten(plan) ? Cause::beaten : Cause::other, advice.cost)};
        return advice;
    }
    rollouts_.explain(advice, plan, forecast(best), best, with_examples);
    return advice;
}

std::vector<Advice> Adviser::ranked(std::optional<std::size_t> illustrated) const {
    const std::size_t best = best_plan();
    std::vector<Advice> by_plan;
    by_plan.reserve(outcomes_.size());
    for (std::size_t plan = 0; plan < outcomes_.size(); ++plan)
        by_plan.push_back(priced(plan, best, illustrated.value_or(plan) == plan));
    std::ranges::stable_sort(by_plan, {}, &Advice::cost);

    std::vector<Advice> advice;
    for (const Advice& found : by_plan) {
        for (const Choice& choice : search_->equals_of({found.choice})) {
            if (std::ranges::count(advice, choice, &Advice::choice) > 0) continue;
            Advice& equal = advice.emplace_back(found);
            equal.choice = choice;
            swap_in_examples(equal.reasons, found.choice.front(), choice.front());
        }
    }
    return advice;
}

}  // namespace heartless::bot
