#include "self_play.hpp"

#include <cmath>

#include "bot/allotment.hpp"
#include "bot/utility.hpp"
#include "game/deal.hpp"

namespace heartless::bot {
namespace {

constexpr double hearts_points = 26;  // Every game's losses are scaled to these.
constexpr double sweep_prize = 20;    // On top of the score, or a sweeper would learn to give up.

// The table, and the gifts that are still to be chosen or to arrive.
struct Game {
    RolloutState state;
    PerSeat<Cards> received{};
    int gifts_made = 0;
};

class Episode {
public:
    Episode(const Policy& policy, const Lesson& lesson, Learner& learner, Random& random)
        : policy_(policy),
          rules_(policy.rules()),
          lesson_(lesson),
          learner_(learner),
          random_(random) {}

    int run() {
        Game game = deal();
        int noted = 0;
        while (!is_over(game.state.position)) {
            const Ratings ratings = policy_.rate(game.state, policy_.choices(game.state));
            const auto chances = ratings.chances();
            if (ratings.size > 1 && fraction(random_) < share_to_study(game.state)) {
                study(game, ratings, chances);
                ++noted;
            }
            double point = fraction(random_);
            int pick = 0;
            while (pick + 1 < ratings.size && point >= chances[pick]) point -= chances[pick++];
            make(game, ratings.cards[pick]);
            perhaps_start_sweep(game.state);
        }
        return noted;
    }

private:
    // In a quarter of the deals, seat 0 sweeps with the best of several hands.
    Game deal() {
        const bool sweeps =
            (rules_.slam != Slam::none || rules_.capot_bids) && random_.below(4) == 0;
        Deal best = random_deal(rules_, random_.next(), random_.next());
        for (int tries = sweeps ? random_.below(rules_.capot_bids ? 100 : 12) : 0; tries > 0;
             --tries) {
            const Deal other = random_deal(rules_, random_.next(), random_.next());
            if (strength(other.hands[0]) > strength(best.hands[0])) best = other;
        }
        Game game;
        game.state.position = {.hands = best.hands,
                               .widow = best.widow,
                               .capot = sweeps && rules_.capot_bids ? 0 : no_seat,
                               .broken = rules_.breaking == Breaking::none};
        game.state.live = rules_.pack;
        game.state.sweepers = sweeps ? seat_bit(0) : 0;
        dealer_ = random_.below(rules_.players);
        const Pass pass = rules_.passing[random_.below(static_cast<int>(rules_.passing.size()))];
        gifts_ = gifts_of(rules_, pass, dealer_);
        next_gift(game);
        return game;
    }

    static int strength(Cards hand) {
        int sum = 0;
        for (const Card card : Each(hand)) {
            sum += rank_of(card) * rank_of(card) + 10 * count(hand & all_of(suit_of(card)));
        }
        return sum;
    }

    // Now and then a seat that alone has taken penalty cards goes for the rest.
    void perhaps_start_sweep(RolloutState& state) {
        if (state.sweepers == 0 && count(state.takers) == 1 && random_.below(100) == 0) {
            state.sweepers = state.takers;
        }
    }

    void next_gift(Game& game) const {
        Position& position = game.state.position;
        if (game.gifts_made < std::ssize(gifts_)) {
            position.turn = gifts_[game.gifts_made].from;
            game.state.owed = gifts_[game.gifts_made].size;
            return;
        }
        for (Seat seat = 0; seat < rules_.players; ++seat)
            position.hands[seat] |= game.received[seat];
        position.leader = position.turn = opening_leader(rules_, position.hands, dealer_);
    }

    void make(Game& game, Card card) const {
        if (game.state.owed == 0) return policy_.play(game.state, card);
        const Gift& gift = gifts_[game.gifts_made];
        game.state.position.hands[gift.from] ^= bit(card);
        game.received[gift.to] |= bit(card);
        if (--game.state.owed > 0) return;
        ++game.gifts_made;
        next_gift(game);
    }

    bool sweeping(const RolloutState& state, Seat seat) const {
        return has_seat(state.sweepers, seat) && may_sweep(rules_, state, seat);
    }

    // Passes cost most to study. Defence is studied less than it occurs here, where sweeps are
    // far commoner than at a real table.
    double share_to_study(const RolloutState& state) const {
        if (sweeping(state, state.position.turn)) return state.owed > 0 ? 0.5 : 1;
        return (state.owed > 0 ? 0.1 : 0.5) * (state.sweepers == 0 ? 1 : 0.3);
    }

    double loss_after(Game game, Card card) const {
        RolloutState& state = game.state;
        const Seat seat = state.position.turn;
        const bool sweeper = sweeping(state, seat);
        make(game, card);
        while (state.owed > 0) make(game, policy_.choose(state));
        double prize = 0;
        if (sweeper) {
            while (!is_over(state.position) && may_sweep(rules_, state, seat)) {
                policy_.play(state, policy_.choose(state));
            }
            prize = sweep_prize * may_sweep(rules_, state, seat) +
                    lesson_.shaping * state.position.tricks_played / rules_.hand_size;
        }
        policy_.roll_out(state);
        const double behind = margin(rules_, final_scores(rules_, state.position), seat);
        const double scaled = behind * hearts_points / points_at_stake(rules_);
        return sweeper ? scaled / 4 - prize : scaled;
    }

    // Plays the deal out after each likely card, and a few others, and notes the gradient of the
    // expected loss less the entropy.
    void study(const Game& game, const Ratings& ratings, std::array<float, Ratings::most> chances) {
        std::array<double, Ratings::most> losses{};
        double total = 0;
        int tried = 0;
        for (int i = 0; i < ratings.size; ++i) {
            // A rare card is tried less often, and then counts for more.
            const double share = std::min(1.0, 0.05 + 15 * chances[i]);
            losses[i] = lesson_.softness * std::log(chances[i] + 1e-20);
            chances[i] = fraction(random_) < share ? static_cast<float>(chances[i] / share) : 0;
            total += chances[i];
            tried += chances[i] > 0;
        }
        if (tried < 2) return;
        double mean = 0;
        for (int i = 0; i < ratings.size; ++i) {
            if (chances[i] == 0) continue;
            losses[i] += loss_after(game, ratings.cards[i]);
            mean += chances[i] / total * losses[i];
        }
        for (int i = 0; i < ratings.size; ++i) {
            if (chances[i] == 0) continue;
            const double slope = chances[i] / total * (losses[i] - mean);
            learner_.note(policy_, game.state, ratings.cards[i], static_cast<float>(slope));
        }
    }

    const Policy& policy_;
    const Rules& rules_;
    const Lesson& lesson_;
    Learner& learner_;
    Random& random_;
    Seat dealer_ = 0;
    std::vector<Gift> gifts_;
};

}  // namespace

int self_play(const Policy& policy, const Lesson& lesson, Learner& learner, Random& random) {
    return Episode(policy, lesson, learner, random).run();
}

}  // namespace heartless::bot
