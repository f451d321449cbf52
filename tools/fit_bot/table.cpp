#include "table.hpp"

#include <algorithm>

#include "bot/simple.hpp"
#include "game/deal.hpp"
#include "game/games.hpp"

namespace heartless::bot {
namespace {

int strength(Cards hand) {
    int sum = 0;
    for (const Card card : Each(hand)) {
        sum += rank_of(card) * rank_of(card) + 10 * count(hand & all_of(suit_of(card)));
    }
    return sum;
}

// The one of several deals in which seat 0 has the highest cards and the longest suits.
Deal strongest_of(int deals, const Rules& rules, Random& random) {
    Deal best = random_deal(rules, random.next(), random.next());
    while (--deals > 0) {
        const Deal other = random_deal(rules, random.next(), random.next());
        if (strength(other.hands[0]) > strength(best.hands[0])) best = other;
    }
    return best;
}

std::vector<Rules> every_game() {
    std::vector<Rules> games;
    const auto add = [&](std::string_view name, std::size_t times, const auto& change) {
        Options options;
        change(options);
        games.insert(games.end(), times, make_rules(name, options));
    };
    for (const auto name : game_names()) {
        add(name, 5, [](Options&) {});
        add(name, 1, [](Options& options) { options.no_trick_bonus = 5; });
        for (const int players : {3, 5, 6}) {
            add(name, 1, [&](Options& options) { options.players = players; });
        }
    }
    for (const auto* name : {"hearts", "hearts", "omnibus"}) {
        add(name, 2, [](Options& options) { options.partners = Partners::separate; });
        add(name, 2, [](Options& options) { options.partners = Partners::pooled; });
        add(name, 1, [](Options& options) { options.sun = true; });
        add(name, 1, [](Options& options) { options.players = max_players; });
    }
    add("hearts", 2, [](Options& options) { options.breaking = Breaking::hearts_or_queen; });
    add("slobberhannes", 1, [](Options& options) { options.all_three = AllThree::deduct; });
    add("black-maria", 2, [](Options& options) { options.players = 4; });
    add("hearts", games.size() * 3 / 4, [](Options&) {});
    return games;
}

}  // namespace

Syllabus::Syllabus(const Network& network) : games_(every_game()) {
    policies_.reserve(games_.size());
    for (const Rules& rules : games_) policies_.emplace_back(rules, network);
}

Table::Table(const Policy& policy, Company company, Random& random)
    : policy_(&policy), whims_(random) {
    const Rules& rules = policy.rules();
    const bool sweeps = company == Company::bold && random.below(8) == 0;
    const bool bids = sweeps && rules.capot_bids;
    const int deals = bids ? 60 : sweeps && rules.slam != Slam::none ? 8 : 1;
    const Deal deal = strongest_of(1 + random.below(deals), rules, random);
    state_.position = {.hands = deal.hands,
                       .widow = deal.widow,
                       .capot = bids ? 0 : no_seat,
                       .broken = rules.breaking == Breaking::none};
    state_.live = rules.pack;
    whims_.softness.fill(1);
    if (company != Company::alike) seat_players(random);
    if (sweeps && !bids && random.below(2) == 0) state_.keen |= seat_bit(0);

    dealer_ = random.below(rules.players);
    const Pass pass = rules.passing[random.below(static_cast<int>(rules.passing.size()))];
    const std::vector<Gift> gifts = gifts_of(rules, pass, dealer_);
    gift_count_ = static_cast<int>(gifts.size());
    std::ranges::copy(gifts, gifts_.begin());
    announce_gifts(rules, gifts, state_);
    next_gift();
}

void Table::seat_players(Random& random) {
    const bool is_weak = random.below(5) == 0;
    for (Seat seat = 0; seat < policy_->rules().players; ++seat) {
        if (random.below(10) == 0) state_.keen |= seat_bit(seat);
        if (!is_weak || seat == 0 || random.below(4) == 0) continue;
        whims_.softness[seat] = 2 + random.below(10);
        if (random.below(4) == 0) simple_ |= seat_bit(seat);
    }
}

void Table::next_gift() {
    Position& position = state_.position;
    if (gifts_made_ == gift_count_) {
        deliver(state_);
        position.leader = position.turn = opening_leader(policy_->rules(), position.hands, dealer_);
        return;
    }
    position.turn = gifts_[gifts_made_].from;
    left_in_gift_ = gifts_[gifts_made_].size;
    state_.owed = 0;
    for (int later = gifts_made_; later < gift_count_; ++later) {
        if (gifts_[later].from == position.turn) state_.owed += gifts_[later].size;
    }
}

bool Table::is_settled() const {
    return state_.owed == 0 && bot::is_settled(policy_->rules(), state_);
}

bool Table::is_learner() const { return whims_.softness[state_.position.turn] == 1; }

Card Table::choice(const Ratings& ratings) const {
    return whims_.favourite(ratings, state_.position.turn);
}

Card Table::choice() const {
    const Position& position = state_.position;
    if (!has_seat(simple_, position.turn)) return policy_->choose(state_, whims_);
    return state_.owed > 0 ? simple_pass(policy_->rules(), position.hands[position.turn])
                           : simple_card(policy_->rules(), position);
}

void Table::make(Card card) {
    if (state_.owed == 0) return policy_->play(state_, card);
    give(state_, card);
    state_.exchanges[gifts_[gifts_made_].to].received |= bit(card);
    if (--left_in_gift_ > 0) return;
    ++gifts_made_;
    next_gift();
}

void Table::finish() {
    while (state_.owed > 0 || (simple_ != 0 && !is_settled())) make(choice());
    policy_->roll_out(state_, whims_);
}

}  // namespace heartless::bot
