#include "bot/reasons.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "game/api.hpp"
#include "game/totals.hpp"

namespace heartless::bot {
namespace {

// Some 20 MB in all. What later rollouts add to a cost is noise, and goes to the cause `other`.
constexpr std::size_t most_upshots = 250'000;
constexpr std::size_t most_samples_kept = 1000;

// A cause of less than this share of the largest is not told apart.
constexpr double least_share_told = 0.05;

void add(Contrast& sum, const Difference& difference, Seat sweeper) {
    for (std::size_t cause = 0; cause < sum.loss.size(); ++cause) {
        sum.loss[cause] += difference.loss[cause];
        sum.points[cause] += difference.own[cause] - difference.rival[cause];
        sum.own_chance[cause] += difference.own[cause] != 0;
        sum.best_chance[cause] += difference.rival[cause] != 0;
    }
    for (Seat seat = 0; seat < max_players; ++seat) sum.shifts[seat] += difference.shifts[seat];
    if (sweeper != no_seat) sum.slams_by[sweeper] += difference.loss[index_of(Cause::slam_against)];
}

void divide(Contrast& sum, double deals) {
    for (ByCause* figures : {&sum.loss, &sum.points, &sum.own_chance, &sum.best_chance}) {
        for (double& figure : *figures) figure /= deals;
    }
    for (PerSeat<double>* figures : {&sum.shifts, &sum.slams_by}) {
        for (double& figure : *figures) figure /= deals;
    }
}

// Leaves parts that add up to `cost`.
void gather_the_small(ByCause& parts, double cost) {
    const double least = least_share_told * std::ranges::max(parts);
    double& other = parts[index_of(Cause::other)];
    other = 0;
    for (double& part : parts) part = std::abs(part) < least ? 0 : part;
    other = cost - std::accumulate(parts.begin(), parts.end(), 0.0);
    if (std::abs(other) < 1e-9 * cost) other = 0;
}

// The deal in which the harm is nearest its median, and least else differs.
std::optional<std::size_t> typical_deal(std::size_t cause, std::span<const Difference> deals) {
    std::vector<std::size_t> harmed;
    const auto harm = [&](std::size_t deal) { return deals[deal].loss[cause]; };
    for (std::size_t deal = 0; deal < deals.size(); ++deal) {
        const double in_all =
            std::accumulate(deals[deal].loss.begin(), deals[deal].loss.end(), 0.0);
        if (std::min(harm(deal), in_all) > 1e-9) harmed.push_back(deal);
    }
    if (harmed.empty()) return std::nullopt;
    std::ranges::stable_sort(harmed, {}, harm);
    const double median = harm(harmed[harmed.size() / 2]);
    return std::ranges::min(harmed, {}, [&](std::size_t deal) {
        double distance = std::abs(harm(deal) - median) - harm(deal);
        for (const double part : deals[deal].loss) distance += std::abs(part);
        return distance;
    });
}

api::Example played_out(const View& view, const Policy& policy, const Sample& sample,
                        const Choice& choice) {
    const Rules& rules = view.rules();
    RolloutState deal = after_choice(view, policy, sample.deal, choice);
    Position start = view.phase() == Phase::play ? sample.deal.position : deal.position;
    std::vector<Move> line;
    for (int place = 0; place < start.trick_size; ++place) {
        start.hands[seat_after(start.leader, rules.players, place)] |= bit(start.trick[place]);
        line.push_back(rules.to_move(start.trick[place]));
    }
    if (view.phase() == Phase::play) line.push_back(choice.front());
    while (line.empty() || deal.position.trick_size > 0 ||
           !is_settled(rules, deal.position, deal.live)) {
        const Card card = policy.choose(deal, sample.noise);
        line.push_back(rules.to_move(card));
        policy.play(deal, card);
    }
    api::Example example{.widow = api::listed(rules.to_moves(start.widow)),
                         .tricks = api::listed(tricks_of(rules, start.leader, line)),
                         .scores = per_seat(final_scores(rules, deal.position), rules.players)};
    for (Seat seat = 0; seat < rules.players; ++seat)
        example.hands.push_back(api::listed(rules.to_moves(start.hands[seat])));
    return example;
}

}  // namespace

Rollouts::Rollouts(const View& view, const Policy& policy, const Utility& utility,
                   std::span<const Card> key_cards, std::size_t plans)
    : view_(&view), policy_(&policy), utility_(&utility), key_cards_(key_cards), upshots_(plans) {}

void Rollouts::keep(std::size_t plan, const Upshot& upshot) {
    if (upshots_[plan].size() * upshots_.size() < most_upshots) upshots_[plan].push_back(upshot);
}

void Rollouts::keep(const Sample& sample) {
    if (samples_.size() < most_samples_kept) samples_.push_back(sample);
}

void Rollouts::explain(Advice& advice, std::size_t plan, const Advice& best_advice,
                       std::size_t best, bool with_examples) const {
    const Rules& rules = view_->rules();
    const std::size_t deals = upshots_[plan].size();
    Contrast contrast{view_, &advice.chances, &best_advice.chances};
    std::vector<Difference> first;  // In the samples that are kept.
    for (std::size_t deal = 0; deal < deals; ++deal) {
        const Upshot& own = upshots_[plan][deal];
        const Upshot& rival = upshots_[best][deal];
        const Difference difference = difference_of(*view_, key_cards_, *utility_, own, rival);
        add(contrast, difference, own.sweeper != no_seat ? own.sweeper : rival.sweeper);
        if (with_examples && deal < samples_.size()) first.push_back(difference);
        advice.points_behind +=
            margin(rules, own.scores, view_->seat()) - margin(rules, rival.scores, view_->seat());
    }
    advice.points_behind /= static_cast<double>(deals);
    divide(contrast, static_cast<double>(deals));
    gather_the_small(contrast.loss, advice.cost);

    for (std::size_t cause = 0; cause < contrast.loss.size(); ++cause) {
        if (contrast.loss[cause] == 0) continue;
        api::Reason& reason = advice.reasons.emplace_back(reason_in_words(cause, contrast));
        if (reason.points > 0) reason.example = example(cause, first, advice.choice, best);
    }
    std::ranges::stable_sort(advice.reasons, std::greater(), &api::Reason::points);
}

std::optional<api::Example> Rollouts::example(std::size_t cause,
                                              std::span<const Difference> differences,
                                              const Choice& choice, std::size_t best) const {
    const std::optional<std::size_t> deal = typical_deal(cause, differences);
    if (!deal) return std::nullopt;
    api::Example found = played_out(*view_, *policy_, samples_[*deal], choice);
    found.best_scores = per_seat(upshots_[best][*deal].scores, view_->rules().players);
    return found;
}

}  // namespace heartless::bot
