// The search of selfish play. A seat tries its cards in the order of ties, and skips each whose
// floor shows that it cannot do better than an earlier one. Most seats get the least that they can
// with their first card, and that is what keeps the tree small.
#pragma once

#include <limits>
#include <optional>

#include "solver/limits.hpp"
#include "solver/selfish/patterns.hpp"
#include "solver/selfish/stakes.hpp"
#include "solver/selfish/table.hpp"

namespace heartless::selfish {

template <int Words>
class Search {
public:
    // The deal is not over. Keeps references to `rules`, `root` and `limits`.
    Search(const Rules& rules, const Position& root, std::size_t memory_mb, const Limits& limits)
        : rules_(&rules),
          root_(&root),
          players_(rules.players),
          stakes_(rules, root),
          hands_(root.hands),
          holders_(holders_in(root, rules.players)),
          patterns_(rules, stakes_.worths(), cards_in_hands(root) | root.on_table, holders_),
          table_(memory_mb << 20),
          watch_(limits),
          is_slam_feared_(is_slam_feared(rules)) {
        for (const Card card : Each(rules.pack))
            penalties_ |= worths().card[card].penalty() != 0 ? bit(card) : 0;
    }

    // The final scores if the seat to play must choose among `cards`; nothing if a limit cut in.
    std::optional<Scores> best_of(Cards cards) {
        const Position& root = *root_;
        const int tricks = count(root.hands[root.turn]);
        const Cards live = cards_in_hands(root) | root.on_table;
        const Tally first = is_first_trick(root) ? worths().first_trick : Tally();
        Tally left = worths().tally_of(live) + first + worths().last_trick;
        for (int trick = 0; trick < tricks; ++trick) left += worths().every_trick;

        Trick trick = trick_from(live, left, stakes_.flags(), tricks);
        trick.is_first = is_first_trick(root);
        trick.led = suit_of(root.trick[0]);
        const Pile pile{root.on_table, worths().tally_of(root.on_table) + extra(tricks) + first};
        const Outcome<Words> outcome =
            choose_with(players_ - 1 - root.trick_size, trick, pile, root.turn, cards);
        if (watch_.stopped()) return std::nullopt;
        Scores scores = stakes_.paid();
        for (Seat seat = 0; seat < players_; ++seat) scores[seat] += outcome[seat];
        return scores;
    }

private:
    // As it was before the lead.
    struct Trick {
        Cards live;
        Cards first_of_kinds;
        Tally left;
        NodeFlags flags;
        int tricks;
        bool is_first = false;
        Suit led = clubs;
    };

    // The trick so far.
    struct Pile {
        Cards cards;
        Tally tally;
    };

    static constexpr int most_after = std::min(Words * seats_per_word, max_players) - 1;
    static constexpr int most_tricks_in_cache = 3;  // Such positions are few, and often met.

    static std::array<Seat, 64> holders_in(const Position& position, int players) {
        std::array<Seat, 64> holders{};
        for (Seat seat = 0; seat < players; ++seat) {
            for (const Card card : Each(position.hands[seat])) holders[card] = seat;
        }
        for (int place = 0; place < position.trick_size; ++place)
            holders[position.trick[place]] = seat_after(position.leader, players, place);
        return holders;
    }

    // Whether another's slam costs a seat more than all the penalties that it could take instead,
    // and needs every heart.
    static bool is_slam_feared(const Rules& rules) {
        return rules.slam == Slam::others && rules.slam_value >= rules.penalty_sum &&
               (!rules.sun || rules.sun_value >= rules.penalty_sum) &&
               (rules.pack & all_of(hearts) & ~rules.penalties) == 0;
    }

    const Objective& worths() const { return stakes_.worths(); }

    Tally extra(int tricks) const {
        return worths().every_trick + (tricks == 1 ? worths().last_trick : Tally());
    }

    Trick trick_from(Cards live, Tally left, NodeFlags flags, int tricks) const {
        return {live, patterns_.first_of_kinds(live), left, flags, tricks};
    }

    // Once the watch has stopped, outcomes mean nothing.
    HEARTLESS_INLINE Outcome<Words> start_trick(Cards live, Tally left, NodeFlags flags, int tricks,
                                                Seat leader) {
        if (tricks == 0 || (left.is_worthless() && (flags.sun | flags.trickless) == 0))
            return payoffs(flags);
        const Key key = key_of(live, flags, tricks, leader);
        if (const Outcome<Words>* known = table_.find(key)) return *known;
        return expand(trick_from(live, left, flags, tricks), leader, key);
    }

    HEARTLESS_INLINE Key key_of(Cards live, NodeFlags flags, int tricks, Seat leader) const {
        std::uint32_t past = leader << 1 | (flags.broken ? 1 : 0);
        for (const Seats seats : {flags.sweepers, flags.grand, flags.sun, flags.trickless})
            past = past << max_players | seats;
        return {patterns_.name(live) | static_cast<std::uint64_t>(tricks) << Patterns::bits_in_name,
                past};
    }

    Outcome<Words> payoffs(NodeFlags end) const {
        Outcome<Words> outcome;
        for (Seat seat = 0; seat < players_; ++seat)
            outcome.charge(seat, stakes_.payoff(seat, end));
        return outcome;
    }

    HEARTLESS_NEVER_INLINE Outcome<Words> expand(Trick trick, Seat leader, Key key) {
        if (watch_.tick()) return {};
        const Cards leads = legal_leads(*rules_, hands_[leader], trick.flags.broken);
        const Outcome<Words> outcome =
            choose_with(players_ - 1, trick, {0, extra(trick.tricks)}, leader, leads);
        table_.keep(key, outcome);
        return outcome;
    }

    // `After` seats have yet to play after this one. Each place at the table gets code of its own,
    // whose branches a processor can learn.
    template <int After = most_after>
    HEARTLESS_INLINE Outcome<Words> choose_with(int after, Trick& trick, Pile pile, Seat seat,
                                                Cards legal) {
        if constexpr (After > 0) {
            if (after < After) return choose_with<After - 1>(after, trick, pile, seat, legal);
        }
        return choose<After>(trick, pile, seat, legal);
    }

    template <int After>
    Outcome<Words> choose(Trick& trick, Pile pile, Seat seat, Cards legal) {
        Cards cards = unlike_cards(trick, pile, legal);
        if (After <= 1 && trick.tricks > most_tricks_in_cache && table_.outgrows_cache()) {
            for (const Card card : Each(cards & (cards - 1)))
                prefetch<After>(trick, pile, seat, card);
        }
        Outcome<Words> best = play<After>(trick, pile, seat, lowest(cards));
        cards &= cards - 1;
        if (cards == 0) return best;
        const int least = stakes_.floor(seat, trick.flags, trick.left);
        for (const Card card : Each(cards)) {
            if (best[seat] <= least) break;
            if (best[seat] <= floor_after<After>(trick, pile, seat, card, least)) continue;
            const Outcome<Words> outcome = play<After>(trick, pile, seat, card);
            if (outcome[seat] < best[seat]) best = outcome;
        }
        return best;
    }

    // A long search mostly waits for its table. This fetches the first entry that `card` will need.
    template <int After>
    HEARTLESS_INLINE void prefetch(const Trick& trick, Pile pile, Seat seat, Card card) const {
        pile = {pile.cards | bit(card), pile.tally + worths().card[card]};
        if constexpr (After == 0) {
            const Seat winner = holders_[winning_card(*rules_, pile.cards, trick.led)];
            const NodeFlags flags = trick.flags.after(pile.tally, seat_bit(winner));
            table_.prefetch(key_of(trick.live ^ pile.cards, flags, trick.tricks - 1, winner));
        } else {
            const Seat next = seat_after(seat, players_);
            prefetch<After - 1>(
                trick, pile, next,
                lowest(legal_follows(*rules_, hands_[next], trick.led, trick.is_first)));
        }
    }

    // Drops each card that is of one kind with the next lower of `legal`, if no card between them
    // is in a hand or can take this trick. Both leave the same patterns, and the lower wins the
    // tie.
    HEARTLESS_INLINE Cards unlike_cards(const Trick& trick, Pile pile, Cards legal) const {
        Cards walls = (trick.live & ~pile.cards) | trick.first_of_kinds;
        if (pile.cards != 0) walls |= bit(winning_card(*rules_, pile.cards, trick.led));
        if ((trick.live & rules_->joker) != 0) walls |= pile.cards & all_of(hearts);
        const Cards next_up = ((legal << 1) + ~walls) & walls;
        return legal & ~(next_up & ~trick.first_of_kinds);
    }

    template <int After>
    HEARTLESS_INLINE Outcome<Words> play(Trick& trick, Pile pile, Seat seat, Card card) {
        if (pile.cards == 0) trick.led = suit_of(card);
        pile = {pile.cards | bit(card), pile.tally + worths().card[card]};
        hands_[seat] ^= bit(card);
        Outcome<Words> outcome;
        if constexpr (After == 0) {
            const Seat winner = holders_[winning_card(*rules_, pile.cards, trick.led)];
            outcome = start_trick(trick.live ^ pile.cards, trick.left - pile.tally,
                                  trick.flags.after(pile.tally, seat_bit(winner)), trick.tricks - 1,
                                  winner);
            outcome.charge(winner, pile.tally.points());
        } else {
            const Seat next = seat_after(seat, players_);
            outcome = choose<After - 1>(
                trick, pile, next, legal_follows(*rules_, hands_[next], trick.led, trick.is_first));
        }
        hands_[seat] ^= bit(card);
        return outcome;
    }

    // The least that `seat` scores under selfish play if it plays `card`. `least` is its floor for
    // any card.
    template <int After>
    HEARTLESS_INLINE int floor_after(const Trick& trick, Pile pile, Seat seat, Card card,
                                     int least) const {
        const Suit led = pile.cards == 0 ? suit_of(card) : trick.led;
        const bool may_be_captured = (trick.live & rules_->joker) != 0 && led != hearts;
        if (After > 0 && may_be_captured) return least;

        const Tally tally = pile.tally + worths().card[card];
        const bool is_winning = winning_card(*rules_, pile.cards | bit(card), led) == card;
        bool is_sure = is_winning;
        int penalty = tally.penalty();
        for (int place = 1; place <= After; ++place) {
            const Cards follows = hands_[seat_after(seat, players_, place)] & all_of(led);
            is_sure &= follows < bit(card);
            penalty += follows != 0 && (follows & ~penalties_) == 0 ? 1 : 0;
        }
        const int taken = is_sure ? penalty : 0;
        if (!has_seat(trick.flags.sweepers, seat)) return least + taken;

        const bool is_at_stake = tally.tokens() != 0;
        const bool is_lost = is_at_stake && !is_winning;
        const bool may_be_stopped =
            is_slam_feared_ && trick.left.reward() == 0 && (trick.live & rules_->joker) == 0;
        if (is_lost || (may_be_stopped &&
                        ((is_at_stake && !is_sure) || has_stopper<After>(seat, card, led)))) {
            return stakes_.floor_without_sweep(seat, trick.flags, trick.left) + taken;
        }
        return least;
    }

    // Whether some seat will still have n hearts over the nth highest of `seat`, after a trick in
    // which nobody beats `card` with a heart. By keeping them it can stop the slam. A seat never
    // ends with more than it can guarantee, so selfish play then has no slam.
    template <int After>
    bool has_stopper(Seat seat, Card card, Suit led) const {
        const Cards sweepers_hearts = hands_[seat] & all_of(hearts) & ~bit(card);
        for (int place = 1; place < players_; ++place) {
            Cards guards = hands_[seat_after(seat, players_, place)] & all_of(hearts);
            if (led == hearts && place <= After) guards &= guards - 1;
            for (Cards rest = sweepers_hearts; rest != 0 && guards != 0;) {
                if (guards > rest) return true;
                rest ^= bit(highest(rest));
                guards ^= bit(highest(guards));
            }
        }
        return false;
    }

    const Rules* rules_;
    const Position* root_;
    int players_;
    Stakes stakes_;
    PerSeat<Cards> hands_;
    std::array<Seat, 64> holders_;  // By card.
    Patterns patterns_;
    Table<Words> table_;
    Watch watch_;
    bool is_slam_feared_;
    Cards penalties_ = 0;  // Not those of the rules, when a bid of capot voids the cards.
};

}  // namespace heartless::selfish
