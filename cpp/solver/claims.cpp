#include "solver/claims.hpp"

#include <algorithm>
#include <utility>

#include "game/random.hpp"
#include "solver/memo.hpp"

namespace heartless {
namespace {

static_assert(field_count<PlayRules>() == 14 && field_count<ScoreRules>() == 19,
              "the shortcuts assume the rules of play and scoring: handle or refuse the new field");

// With 32 bits, as in a browser, memory counts in full whether or not it is touched.
constexpr std::size_t claim_memory_mb = sizeof(void*) > 4 ? 64 : 4;

// Nearly every deal that is not decided shows it in this many random finishes.
constexpr int random_finishes = 200;

Scores random_finish(const Rules& rules, Position position, Random& random) {
    while (!is_over(position)) {
        Cards legal = legal_cards(rules, position);
        for (int skip = random.below(count(legal)); skip > 0; --skip) legal &= legal - 1;
        play(rules, position, lowest(legal));
    }
    return final_scores(rules, position);
}

// Two cards of a hand are interchangeable if they count the same, and no card that is live or on
// the table lies between them. Some cards have rules of their own.
Cards distinct_cards(const Rules& rules, const Position& position) {
    const Cards legal = legal_cards(rules, position);
    const Cards ranked = cards_in_hands(position) | position.on_table;
    const Cards plain =
        legal & ~(rules.joker | rules.all_three_card | rules.bonus_card | bit(queen_of_spades));
    Cards distinct = legal;
    for (const Card card : Each(plain)) {
        const Cards under = ranked & all_of(suit_of(card)) & (bit(card) - 1);
        if (under != 0 && contains(plain, highest(under)) &&
            rules.value[highest(under)] == rules.value[card]) {
            distinct ^= bit(card);
        }
    }
    return distinct;
}

// Tries every finish, until one gives other scores than those expected.
class FinishSearch {
public:
    FinishSearch(const Rules& rules, const Scores& expected, Memo memo, ClaimBudget& budget)
        : rules_(&rules), expected_(expected), memo_(std::move(memo)), budget_(&budget) {}

    bool always_agrees(const Position& position) {
        if (is_over(position)) return final_scores(*rules_, position) == expected_;
        if (budget_->spend()) return false;
        if (position.trick_size != 0) return every_card_agrees(position);
        if (must_take_the_rest(*rules_, position) || nothing_counts(*rules_, position))
            return if_the_rest_goes_to(*rules_, position, position.leader) == expected_;
        if (const std::optional<Scores> known = memo_.find(position)) return known == expected_;
        if (!every_card_agrees(position)) return false;
        memo_.keep(position, expected_);
        return true;
    }

private:
    bool every_card_agrees(const Position& position) {
        for (const Card card : Each(distinct_cards(*rules_, position))) {
            if (!always_agrees(after(*rules_, position, card))) return false;
        }
        return true;
    }

    const Rules* rules_;
    Scores expected_;
    Memo memo_;
    ClaimBudget* budget_;
};

std::optional<bool> is_decided(const Rules& rules, const Position& position, const Limits& limits) {
    Random random(0, 0);
    const Scores scores = random_finish(rules, position, random);
    for (int finish = 1; finish < random_finishes; ++finish) {
        if (random_finish(rules, position, random) != scores) return false;
    }
    ClaimBudget budget{Watch(limits), claim_memory_mb};
    const bool agrees = proves_decided(rules, position, budget);
    return budget.watch.stopped() ? std::nullopt : std::optional(agrees);
}

}  // namespace

Scores if_the_rest_goes_to(const Rules& rules, Position position, Seat seat) {
    position.taken[seat] |= cards_in_hands(position) | position.widow;
    if (is_first_trick(position)) position.first_trick_winner = seat;
    position.trick_winners |= seat_bit(seat);
    position.hands = {};
    position.leader = position.turn = seat;
    return final_scores(rules, position);
}

// Every card that the leader can lead is over all that the others hold in its suit, and the same
// goes for a partner whose tricks it shares. Only the Joker could take a trick from there.
bool must_take_the_rest(const Rules& rules, const Position& position) {
    const Cards live = cards_in_hands(position);
    Cards own = 0;
    for (const Seat seat : Each(rules.pool_of(position.leader))) own |= position.hands[seat];
    return (live & rules.joker) == 0 &&
           std::ranges::all_of(std::array{clubs, diamonds, hearts, spades}, [&](Suit suit) {
               const Cards held = own & all_of(suit);
               return held == 0 || (live & ~own & all_of(suit)) < bit(lowest(held));
           });
}

// With no card left that counts, a score can only turn on whether its seat wins a trick, the first,
// the last or all of them. Each of those shows when the seats take the rest in turn.
bool nothing_counts(const Rules& rules, const Position& position) {
    const bool cards_count = position.capot == no_seat || rules.count_after_capot;
    const Cards left = cards_in_hands(position) | position.widow;
    if (cards_count && (left & (rules.penalties | rules.rewards | rules.all_three_card)) != 0)
        return false;
    const Scores scores = if_the_rest_goes_to(rules, position, 0);
    for (Seat seat = 1; seat < rules.players; ++seat) {
        if (if_the_rest_goes_to(rules, position, seat) != scores) return false;
    }
    return true;
}

bool proves_the_rest(const Rules& rules, const Position& position, Seat seat, ClaimBudget& budget) {
    if (budget.spend()) return false;
    const bool is_ours = has_seat(rules.side_of(seat), position.turn);
    for (const Card card : Each(distinct_cards(rules, position))) {
        const Position next = after(rules, position, card);
        const bool wins = next.trick_size != 0
                              ? proves_the_rest(rules, next, seat, budget)
                              : has_seat(rules.pool_of(seat), next.leader) &&
                                    (is_over(next) || must_take_the_rest(rules, next) ||
                                     proves_the_rest(rules, next, seat, budget));
        if (wins == is_ours) return wins;
    }
    return !is_ours;
}

bool proves_decided(const Rules& rules, const Position& position, ClaimBudget& budget) {
    Random random(0, 0);
    const Scores scores = random_finish(rules, position, random);
    Memo memo(rules, budget.memory_mb, count(cards_in_hands(position)));
    return FinishSearch(rules, scores, std::move(memo), budget).always_agrees(position);
}

std::optional<Attempt> judge_claim(const Rules& rules, const Position& position, Seat seat,
                                   const Limits& limits) {
    std::optional<Attempt> attempt =
        Solver(claim_memory_mb, 1).try_for_the_rest(rules, position, seat, limits);
    if (!attempt || attempt->succeeds) return attempt;
    const std::optional<bool> decided = is_decided(rules, position, limits);
    if (!decided) return std::nullopt;
    if (!*decided) return attempt;

    Attempt any{.succeeds = true};
    for (Position now = position; !is_over(now); play(rules, now, any.line.back())) {
        any.line.push_back(lowest(legal_cards(rules, now)));
    }
    return any;
}

}  // namespace heartless
