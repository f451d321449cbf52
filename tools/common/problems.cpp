#include "common/problems.hpp"

#include "game/api.hpp"
#include "game/deal.hpp"
#include "heartless/errors.hpp"

namespace heartless::tools {
namespace {

Options random_options(Random& random, int oddness) {
    const auto now_and_then = [&] { return random.below(100) < oddness; };
    const auto coin = [&] { return random.below(2) == 0; };
    Options options;
    if (now_and_then() || now_and_then()) options.players = 3 + random.below(5);
    if (now_and_then()) options.opening = static_cast<Opening>(random.below(3));
    if (now_and_then()) options.first_trick_penalties = coin();
    if (now_and_then()) options.breaking = static_cast<Breaking>(random.below(3));
    if (now_and_then()) options.queen_forced = coin();
    if (now_and_then()) options.slam = static_cast<Slam>(random.below(3));
    if (now_and_then())
        options.bonus_card = bit(static_cast<Move>(suit_size + 8 + random.below(2)));
    if (now_and_then()) options.grand_slam = coin();
    if (now_and_then()) options.no_trick_bonus = 1 + random.below(30);
    if (now_and_then()) options.joker = coin();
    if (now_and_then()) options.widow = static_cast<WidowTrick>(random.below(2));
    if (now_and_then()) options.widow_size = random.below(13);
    if (now_and_then()) options.count_after_capot = coin();
    if (now_and_then() || now_and_then()) options.sun = true;
    if (now_and_then() || now_and_then()) options.all_three = AllThree::deduct;
    if (now_and_then() || now_and_then())
        options.partners = coin() ? Partners::pooled : Partners::separate;
    while (now_and_then())
        options.values[static_cast<Move>(random.below(52))] = random.below(31) - 12;
    if (now_and_then()) {
        // Penalties that rise with rank in part of a suit, which the solver treats specially.
        const int first = suit_size * random.below(suit_count);
        for (int rank = random.below(suit_size), points = 1; rank < suit_size; ++rank)
            options.values[static_cast<Move>(first + rank)] = points += random.below(2);
    }
    return options;
}

// Whole suits, the cards up to some rank, or cards here and there. A few more go for an even deal,
// and what is left may be a full deal of a few tricks.
std::vector<Move> random_cards_to_leave_out(Random& random, const Rules& usual) {
    const Cards whole = usual.pack | usual.left_out;
    Cards pack = whole;
    while (random.below(3) == 0) pack &= ~all_of(static_cast<Suit>(random.below(suit_count)));
    for (int ranks = random.below(2) * random.below(ace); ranks > 0; --ranks)
        pack &= ~all_of(static_cast<Rank>(ranks - 1));
    for (int cards = random.below(2) * random.below(40);
         pack != 0 && (cards > 0 || (count(pack) - usual.widow_size) % usual.players != 0); --cards)
        pack ^= bit(random_card(random, pack));
    return api::listed(usual.to_moves(whole ^ pack));
}

// Trades cards between the hands until `seat` has many of the highest.
void strengthen(Random& random, const Rules& rules, Deal& deal, Seat seat) {
    for (int trade = random.below(4 * rules.hand_size); trade > 0; --trade) {
        Cards& other = deal.hands[random.below(rules.players)];
        const Card given = random_card(random, deal.hands[seat]);
        const Card got = random_card(random, other);
        if (rank_of(got) <= rank_of(given)) continue;
        deal.hands[seat] ^= bit(given) | bit(got);
        other ^= bit(given) | bit(got);
    }
}

// Whether nobody can still make a slam or, where those count, win every trick.
bool sweep_is_lost(const Rules& rules, const Position& position, bool every_trick) {
    for (Seat seat = 0; seat < rules.players; ++seat) {
        Cards lost = 0;
        for (const Seat other : Each(all_seats(rules.players) & ~rules.pool_of(seat)))
            lost |= position.taken[other];
        const bool may_sweep = position.capot == no_seat || position.capot == seat;
        if (may_sweep && (lost & (every_trick ? rules.pack : rules.penalties)) == 0) return false;
    }
    return true;
}

Position after_random_trick(Random& random, const Rules& rules, Position position) {
    for (int card = 0; card < rules.players; ++card) {
        play(rules, position, random_card(random, legal_cards(rules, position)));
    }
    return position;
}

}  // namespace

Card random_card(Random& random, Cards cards) {
    for (int skip = random.below(count(cards)); skip > 0; --skip) cards &= cards - 1;
    return lowest(cards);
}

Rules random_rules(Random& random, std::string_view game, int oddness) {
    for (;;) {
        try {
            return make_rules(game, random_options(random, oddness));
        } catch (const InvalidRules&) {  // NOLINT(bugprone-empty-catch): draw again
        }
    }
}

Rules random_league_rules(Random& random, std::string_view game, int oddness) {
    const auto coin = [&] { return random.below(2) == 0; };
    const auto any_worth = [&] { return 1 + random.below(coin() ? 40 : 500); };
    for (;;) {
        try {
            Options options = random_options(random, oddness);
            if (make_rules(game, options).slam != Slam::none) {
                if (coin()) options.slam_value = any_worth();
                if (coin()) options.sun = true;
                if (options.sun && random.below(4) != 0) options.sun_value = any_worth();
            }
            options.passing = {Pass{}};
            if (coin())
                options.left_out = random_cards_to_leave_out(random, make_rules(game, options));
            return make_rules(game, options);
        } catch (const InvalidRules&) {  // NOLINT(bugprone-empty-catch): draw again
        }
    }
}

Position random_position(Random& random, const Rules& rules, int cards, bool keep_slams) {
    Deal deal = random_deal(rules, random.next(), random.next());
    const Seat favourite = random.below(rules.players);
    if (keep_slams && (rules.sun || random.below(2) == 0))
        strengthen(random, rules, deal, favourite);

    Position position;
    position.hands = deal.hands;
    position.widow = deal.widow;
    position.broken = rules.breaking == Breaking::none;
    position.leader = position.turn =
        opening_leader(rules, deal.hands, random.below(rules.players));
    if (rules.capot_bids && keep_slams && random.below(2) == 0) position.capot = favourite;

    const bool every_trick = position.capot != no_seat || (rules.sun && random.below(4) != 0);

    while (count(position.hands[0]) > cards) {
        Position next = after_random_trick(random, rules, position);
        for (int tries = 0; keep_slams && tries < 30 && sweep_is_lost(rules, next, every_trick);
             ++tries) {
            next = after_random_trick(random, rules, position);
        }
        position = next;
    }
    return position;
}

}  // namespace heartless::tools
