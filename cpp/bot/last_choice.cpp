#include "bot/last_choice.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace heartless::bot {
namespace {

constexpr int most_deals = 2000;
constexpr int sampled_deals = 500;

// Deals that are listed one after another are much alike, so a few drawn ones come first. Those
// refute most claims.
constexpr int first_deals = 16;

// How many positions may be visited, by the number of cards in the hand.
constexpr std::array most_positions{0, 0, 4'000'000, 4'000'000, 200'000};
constexpr int positions_between_looks = 2048;

// The seat's other cards, in an order of preference: a way to go on that needs no sight of the
// deal.
using Order = std::vector<Card>;

// That `card`, followed by any one of `orders`, is never worse than `rival` followed by anything.
struct Claim {
    Card card;
    Card rival;
    std::vector<Order> orders;
};

std::vector<Claim> every_claim(Cards hand, Cards cards) {
    std::vector<Claim> claims;
    for (const Card card : Each(cards)) {
        Order order;
        for (const Card later : Each(hand & ~bit(card))) order.push_back(later);
        std::vector<Order> orders;
        do {
            orders.push_back(order);
        } while (std::ranges::next_permutation(order).found);
        for (const Card rival : Each(cards & ~bit(card))) claims.push_back({card, rival, orders});
    }
    return claims;
}

class Judge {
public:
    Judge(const View& view, const Worths& worths, const Utility& utility,
          const std::function<bool()>& is_late)
        : rules_(view.rules()),
          seat_(view.seat()),
          hand_size_(count(view.hand())),
          worths_(worths),
          utility_(utility),
          is_late_(is_late) {}

    // Once it has, its answers mean nothing.
    bool has_given_up() const { return has_given_up_; }

    // Drops the orders that fail in this deal.
    void sift(Claim& claim, const Position& position) {
        const double least = least_loss(after(rules_, position, claim.rival));
        const Position next = after(rules_, position, claim.card);
        std::erase_if(claim.orders,
                      [&](const Order& order) { return can_exceed(least, next, order); });
    }

private:
    // To stop a slam by taking half its points leaves the margin as it was, but not the seat's
    // score.
    double loss(const Position& end) const {
        constexpr double tie_break = 1e-6;
        const Scores scores = final_scores(rules_, end);
        return utility_.loss(end, scores) + tie_break * scores[seat_];
    }

    // None once the scores are settled, or it gives up.
    Cards choices(const Position& position) {
        if (++positions_ % positions_between_looks == 0)
            has_given_up_ |= positions_ > most_positions[hand_size_] || is_late_();
        if (has_given_up_) return 0;
        const Cards live = cards_in_hands(position) | position.widow;
        if (is_settled(rules_, position, live)) return 0;
        return distinct(worths_, live | position.on_table, legal_cards(rules_, position));
    }

    double least_loss(const Position& position) {
        const Cards cards = choices(position);
        if (cards == 0) return loss(position);
        double least = std::numeric_limits<double>::infinity();
        for (const Card card : Each(cards))
            least = std::min(least, least_loss(after(rules_, position, card)));
        return least;
    }

    bool can_exceed(double bound, const Position& position, const Order& order) {
        Cards cards = choices(position);
        if (cards == 0) return loss(position) > bound;
        if (position.turn == seat_) {
            const Cards legal = legal_cards(rules_, position);
            cards =
                bit(*std::ranges::find_if(order, [&](Card own) { return contains(legal, own); }));
        }
        for (const Card card : Each(cards)) {
            if (can_exceed(bound, after(rules_, position, card), order)) return true;
        }
        return false;
    }

    const Rules& rules_;
    Seat seat_;
    int hand_size_;
    const Worths& worths_;
    const Utility& utility_;
    const std::function<bool()>& is_late_;
    int positions_ = 0;
    bool has_given_up_ = false;
};

// Of two cards that are each never worse than the other, the one that leaves fewer ways
// to go wrong beats the other.
Cards beaten_by(const std::vector<Claim>& claims) {
    Cards beaten = 0;
    for (const Claim& claim : claims) {
        const auto is_converse = [&](const Claim& other) {
            return other.card == claim.rival && other.rival == claim.card &&
                   other.orders.size() >= claim.orders.size();
        };
        if (std::ranges::none_of(claims, is_converse)) beaten |= bit(claim.rival);
    }
    return beaten;
}

}  // namespace

Cards beaten_cards(const View& view, const Sampler& sampler, const Worths& worths,
                   const Utility& utility, Cards cards, Random random,
                   const std::function<bool()>& is_late) {
    if (count(view.hand()) >= std::ssize(most_positions)) return 0;
    std::vector<Claim> claims = every_claim(view.hand(), cards);
    Judge judge(view, worths, utility, is_late);
    const auto some_survive = [&](const PerPlace<Cards>& shares) {
        const Position position = sampler.position_with(shares, random);
        for (Claim& claim : claims) judge.sift(claim, position);
        std::erase_if(claims, [](const Claim& claim) { return claim.orders.empty(); });
        if (judge.has_given_up()) claims.clear();
        return !claims.empty();
    };
    const bool lists_all = sampler.ways() <= most_deals && !view.pasts();
    for (int left = lists_all ? first_deals : sampled_deals; left > 0 && !claims.empty(); --left)
        some_survive(sampler.draw(random));
    if (lists_all && !claims.empty()) sampler.each_deal(some_survive);
    const Cards beaten = beaten_by(claims);
    return beaten == cards ? 0 : beaten;
}

}  // namespace heartless::bot
