#include "table.hpp"

#include <algorithm>

#include "game/deal.hpp"
#include "game/games.hpp"
#include "game/scoring.hpp"

namespace heartless::bot {
namespace {

constexpr int random_playouts = 16;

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
        add(name, 3, [](Options& options) { options.partners = Partners::separate; });
        add(name, 3, [](Options& options) { options.partners = Partners::pooled; });
        add(name, 1, [](Options& options) { options.sun = true; });
        add(name, 1, [](Options& options) { options.players = max_players; });
    }
    add("hearts", 2, [](Options& options) { options.length = 4; });
    add("hearts", 2, [](Options& options) { options.passing = {{Pass{Direction::each}}}; });
    add("hearts", 1, [](Options& options) { options.unpassable = {{move_of(queen, spades)}}; });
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

SeatStyles draw_styles(const Rules& rules, const PerStyle<double>& chances, Random& random) {
    return OpponentModel(chances, odd_seat_chance, all_seats(rules.players) & ~seat_bit(0))
        .draw(random);
}

MatchSoFar draw_match(const Rules& rules, Random& random) {
    const int stake = points_at_stake(rules);
    std::vector<ScoreSheet> sheets;
    for (ScoreSheet sheet; !is_over(rules, sheet) && sheet.deals < longest_match;) {
        sheets.push_back(sheet);
        Scores scores{};
        for (int left = stake; left > 0;) {
            const int points = 1 + random.below(left);
            charge(scores, rules.pool_of(random.below(rules.players)), points);
            left -= points;
        }
        sheet = after_deal(rules, sheet, scores);
    }
    // The later of two, since that is where the totals matter.
    const int deals = static_cast<int>(sheets.size());
    const int first = random.below(deals);
    return {sheets[std::max(first, random.below(deals))], true};
}

Table::Table(const Policy& policy, const SeatStyles& styles, Kind kind, Random& random,
             const PerSeat<Stakes>& stakes)
    : policy_(&policy), noise_(random) {
    const Rules& rules = policy.rules();
    const bool sweeps = kind == Kind::practice && random.below(8) == 0;
    const bool bids = sweeps && rules.capot_bids;
    const int deals = bids ? 60 : sweeps && rules.slam != Slam::none ? 8 : 1;
    const Deal deal = strongest_of(1 + random.below(deals), rules, random);
    state_.position = {.hands = deal.hands,
                       .widow = deal.widow,
                       .capot = bids ? 0 : no_seat,
                       .broken = rules.breaking == Breaking::none};
    state_.live = rules.pack;
    state_.styles = styles;
    state_.stakes = stakes;
    const bool is_careless = kind == Kind::varied && random.below(3) == 0;
    noise_.softness.fill(is_careless ? 2 + random.below(2) : 1);
    for (Seat seat = 0; seat < rules.players && kind != Kind::plain; ++seat) {
        if (random.below(10) == 0 && styles.of_seat[seat] != Style::myopic)
            state_.moon_attempts |= seat_bit(seat);
    }
    if (sweeps && !bids && random.below(2) == 0) state_.moon_attempts |= seat_bit(0);

    dealer_ = random.below(rules.players);
    const Pass pass = rules.passing[random.below(static_cast<int>(rules.passing.size()))];
    announce_passes(rules, plan_passes(rules, pass, dealer_), state_);
    next_pass();
}

void Table::next_pass() {
    Position& position = state_.position;
    while (state_.owed == 0 && next_giver_ < policy_->rules().players) {
        position.turn = next_giver_++;
        state_.owed = state_.known_passes[position.turn].size;
    }
    if (state_.owed > 0) return;
    deliver(state_);
    position.leader = position.turn = opening_leader(policy_->rules(), position.hands, dealer_);
}

bool Table::is_settled() const {
    return state_.owed == 0 && bot::is_settled(policy_->rules(), state_.position, state_.live);
}

Card Table::choice(const Ratings& ratings) const {
    return noise_.favourite(ratings, state_.position.turn);
}

Card Table::choice() const {
    return (state_.position.turn == 0 ? policy_ : others_)->choose(state_, noise_);
}

void Table::make(Card card) {
    if (state_.owed == 0) return policy_->play(state_, card);
    give(state_, card);
    next_pass();
}

void Table::finish() {
    while (state_.owed > 0 || (others_ != policy_ && !is_settled())) make(choice());
    policy_->roll_out(state_, noise_);
}

Allotment Table::hidden_hands() const {
    const Position& position = state_.position;
    PerPlace<Cards> allowed{};
    PerPlace<int> sizes{};
    for (const Seat seat : Each(all_seats(policy_->rules().players) & ~seat_bit(position.turn))) {
        sizes[seat] = count(position.hands[seat]);
        for (const Suit suit : {clubs, diamonds, hearts, spades}) {
            if (!has_seat(state_.voids[suit], seat)) allowed[seat] |= all_of(suit);
        }
    }
    return {cards_in_hands(position) & ~position.hands[position.turn], allowed, sizes};
}

std::array<double, Ratings::most> Table::scores_at_random(const Ratings& ratings,
                                                          Random& random) const {
    const Seat seat = state_.position.turn;
    const Allotment allotment = hidden_hands();
    std::array<double, Ratings::most> means{};
    for (int playout = 0; playout < random_playouts; ++playout) {
        Table redealt = *this;
        std::copy_n(allotment.draw(random).begin(), max_players,
                    redealt.state_.position.hands.begin());
        redealt.state_.position.hands[seat] = state_.position.hands[seat];
        const Random luck(random.next(), 0);
        for (int i = 0; i < ratings.size; ++i) {
            Table table = redealt;
            table.make(ratings.cards[i]);
            table.finish_at_random(luck);
            means[i] += final_scores(policy_->rules(), table.state_.position)[seat] /
                        double{random_playouts};
        }
    }
    return means;
}

void Table::finish_at_random(Random random) {
    const Rules& rules = policy_->rules();
    Position& position = state_.position;
    while (state_.owed > 0) make(random_card(position.hands[position.turn], random));
    while (!is_over(position))
        play(rules, position, random_card(legal_cards(rules, position), random));
}

}  // namespace heartless::bot
