// What the policy sees of a choice, as numbers of rows in its network.
//
// Of the hands and the passes, only those of the seat to move are read. Nothing here names a game:
// a card is known by its worth, and by how many live cards lie above and below it.
#pragma once

#include <algorithm>
#include <array>

#include "bot/network.hpp"
#include "bot/rollout_state.hpp"

namespace heartless::bot {

// A worth, in seven steps: a reward, nothing, and then penalties from one heart up.
constexpr int grade(int worth) {
    return (worth >= 0) + (worth > 0) + (worth > 5) + (worth > 10) + (worth > 21) + (worth > 34);
}

constexpr bool any(Cards cards) { return cards != 0; }

// A manner is one way for the policy to play, with some weights of its own. A sound seat has four,
// one for each prevailing style, and myopic and greedy seats have one each. A simple seat plays by
// rule, and borrows the sound manner when it departs from the rule.
inline constexpr int manner_count = style_count + 2;

constexpr int manner_of(const SeatStyles& styles, Seat seat) {
    if (styles.of_seat[seat] == Style::myopic) return style_count;
    return styles.of_seat[seat] == Style::greedy ? style_count + 1 : index_of(styles.prevailing);
}

class Features {
    // Of the moment.
    using Seating = Feature<0, 5, 7>;
    using Passing = Feature<Seating::end, 5, 5>;
    using Stage = Feature<Passing::end, 15, 3>;
    using Threat = Feature<Stage::end, manner_count, 9, 6>;
    using Suspect = Feature<Threat::end, 2, 7, 3, 4>;
    using Aim = Feature<Suspect::end, 5, 3, 2, 2>;
    using Pot = Feature<Aim::end, 7, 4>;
    using Winner = Feature<Pot::end, 4, 5, 4>;
    using Heavies = Feature<Winner::end, 3, 3, 3>;
    using Extras = Feature<Heavies::end, 3, 4, 3, 2>;
    using Lights = Feature<Extras::end, 8, 7>;
    using Holders = Feature<Lights::end, 4, 3, 3, 4>;
    using Standing = Feature<Holders::end, Stakes::outlooks, Stakes::ends, 3>;
    using Company = Feature<Standing::end, 5, 5, 3>;
    // Of a suit.
    using Lengths = Feature<Company::end, 9, 12>;
    using Kind = Feature<Lengths::end, 3, 7, 3>;
    using Lowest = Feature<Kind::end, 8, 9>;
    using Lower = Feature<Lowest::end, 9, 9>;
    using Highest = Feature<Lower::end, 7, 7>;
    using Higher = Feature<Highest::end, 7, 7>;
    using Prize = Feature<Higher::end, 5, 6, 3, 3>;
    using Voids = Feature<Prize::end, 2, 2, 3, 3, 2>;
    using Given = Feature<Voids::end, 3, 2, 3, 2, 2>;
    using Received = Feature<Given::end, 4, 4>;
    using Hints = Feature<Received::end, 3, 3, 4, 3>;
    // Of a card.
    using Height = Feature<Hints::end, manner_count, 2, 9, 7>;
    using Value = Feature<Height::end, manner_count, 2, 7, 4>;
    using Prey = Feature<Value::end, manner_count, 2, 2, 2, 2, 2, 2>;
    using Place = Feature<Prey::end, manner_count, 5, 4, 2>;
    using Gaps = Feature<Place::end, manner_count, 2, 4, 4>;
    using Risk = Feature<Gaps::end, manner_count, 4, 7, 3>;
    using Stake = Feature<Risk::end, manner_count, 9, 2, 3>;
    using Gift = Feature<Stake::end, 5, 7, 3, 3>;

public:
    // Passing, leading, following and discarding.
    static constexpr Shape shape{Hints::end, Gift::end, 4};

    // The features in which each manner has rows of its own.
    static constexpr auto of_each_manner =
        spans_of<Threat, Height, Value, Prey, Place, Gaps, Risk, Stake>;

    using OfSuit = std::array<int, 11>;

    constexpr Features(const Rules& rules, const Worths& worths, const RolloutState& state)
        : rules_(rules),
          worths_(worths),
          state_(state),
          position_(state.position),
          seat_(position_.turn),
          manner_(manner_of(state.styles, seat_)),
          stakes_(state.styles.of_seat[seat_] == Style::sound ? state.stakes[seat_] : Stakes{}),
          hand_(position_.hands[seat_]),
          out_(state.live & ~hand_ & ~position_.taken[seat_]),
          to_play_(rules.players - 1 - position_.trick_size),
          pot_(state.trick_worth + (is_first_trick(position_) ? worths.first_trick : 0)) {
        const Seats round = (seat_bit(to_play_) - 1) << (seat_ + 1);
        waiting_ = (round | round >> rules.players) & all_seats(rules.players);
        if (position_.trick_size > 0) {
            led_ = all_of(suit_of(position_.trick[0]));
            winner_ = trick_winner(rules, position_);
        }
        suspect_ = suspect();
        threat_ = threat();
        holders_ = holders();
        taker_ = state.owed > 0 ? state.known_passes[seat_].receiver(state.owed) : winner_;
        taker_role_ = taker_ == no_seat ? nobody : role_among(seat_bit(taker_));
    }

    constexpr int task() const {
        if (state_.owed > 0) return 0;
        return led_ == 0 ? 1 : 3 - any(hand_ & led_);
    }

    constexpr std::array<int, 14> of_moment() const {
        const Conduct conduct = suspect_ == no_seat ? Conduct{} : state_.conduct[suspect_];
        const bool bars_penalties = is_first_trick(position_) && !rules_.first_trick_penalties;
        const bool trickless = !any(position_.trick_winners & rules_.pool_of(seat_));
        const Cards lights = rules_.penalties & ~worths_.heavy;
        const int taken = state_.taken_worth;
        const Seats fishers = state_.signs.leaders[suit_of(highest(worths_.feared | 1))];
        return {
            Seating::row(rules_.players - min_players, to_play_),
            Passing::row(state_.owed, static_cast<int>(state_.known_passes[seat_].to)),
            Stage::row(count(hand_) - 1, threat_),
            Threat::row(manner_, threat_,
                        (taken > 4) + (taken > 12) + (taken > 28) + (taken > 56) + (taken > 76)),
            Suspect::row(state_.takers != 0, conduct.tricks, conduct.low_discards,
                         conduct.high_leads),
            Aim::row(way_to_suspect(), static_cast<int>(rules_.partners), attempts_moon(),
                     rules_.sun && count(position_.trick_winners) < 2),
            Pot::row(grade(pot_), to_play_),
            winner_row(),
            Heavies::row(count(hand_ & worths_.heavy), count(out_ & worths_.heavy),
                         bars_penalties ? 2 : position_.broken),
            Extras::row(any(rules_.rewards & hand_) ? 1 : 2 * any(rules_.rewards & out_),
                        trick_that_counts(), all_three(), trickless && rules_.no_trick_bonus > 0),
            Lights::row((count(out_ & lights) + 1) / 2, count(hand_ & lights)),
            Holders::row(count(holders_), count(holders_ & waiting_),
                         count(holders_ & waiting_ & ~fishers), to_play_),
            Standing::row(stakes_.outlook, static_cast<int>(stakes_.end),
                          (taken > 0) + (taken > 0 && has_seat(state_.takers, seat_))),
            company_row()};
    }

    constexpr std::array<OfSuit, suit_count> of_suits() const {
        return {of_suit(clubs), of_suit(diamonds), of_suit(hearts), of_suit(spades)};
    }

    constexpr std::array<int, 8> of_card(Card card) const {
        const Cards below = cards_below(card);
        const Cards above = cards_above(card);
        const bool wins = led_ != 0 && winning_card(rules_, position_.on_table | bit(card),
                                                    suit_of(position_.trick[0])) == card;
        const Cards heavy = worths_.heavy;
        const int worth = worths_.card[card];
        const int higher = count(out_ & above);
        const Cards next_above = hand_ & above & (0 - (hand_ & above));
        const int voids = count(state_.voids[suit_of(card)] & waiting_);
        return {Height::row(manner_, wins, count(out_ & below), higher),
                Value::row(manner_, wins, grade(worth), to_play_),
                Prey::row(manner_, wins, any(out_ & below & heavy), any(out_ & above & heavy),
                          any(hand_ & below & heavy), any(out_ & below & rules_.rewards),
                          any(out_ & above & state_.known_passes[seat_].given)),
                Place::row(manner_, count(hand_ & below), count(hand_ & above),
                           any((state_.live | position_.on_table) & rules_.joker & ~above &
                               all_of(suit_of(card)))),
                Gaps::row(manner_, wins, count((out_ & below) >> highest((hand_ & below) | 1)),
                          count(out_ & above & (next_above - 1))),
                Risk::row(manner_, wins || led_ == 0 ? 1 + std::min(higher, 2) : 0,
                          grade(pot_ + worth), voids),
                Stake::row(manner_, threat_, wins, (pot_ > 0 || worth > 0) + (worth > 0)),
                Gift::row(taker_role_, grade(worth), wins ? 2 : to_play_ > 0 && led_ != 0,
                          std::min(higher, 2))};
    }

private:
    // What another seat is to this one. Of several seats, the last of these that fits counts.
    enum Role : std::uint8_t { nobody, opponent, rival, spared, partner };

    constexpr Role role_among(Seats seats) const {
        if (any(seats & rules_.side_of(seat_))) return partner;
        if (any(seats & stakes_.spared)) return spared;
        if (any(seats & stakes_.rivals)) return rival;
        return seats == 0 ? nobody : opponent;
    }

    // Who is to get the card as things stand, and who else might: for a pass, where that one sits.
    constexpr int company_row() const {
        const int others = state_.owed > 0 ? static_cast<int>(way_to(seat_, taker_, rules_.players))
                                           : role_among(waiting_);
        const bool partner_may_hold = any(holders_ & rules_.side_of(seat_));
        return Company::row(taker_role_, others, partner_may_hold ? 1 + (count(holders_) == 1) : 0);
    }

    // The other seats that may well hold the feared card.
    constexpr Seats holders() const {
        if (!any(out_ & worths_.feared)) return 0;
        const KnownPass& pass = state_.known_passes[seat_];
        for (const Seat other : Each(any(pass.given & worths_.feared) ? pass.receivers : 0)) {
            if (any(state_.known_passes[other].received & worths_.feared)) return seat_bit(other);
        }
        return all_seats(rules_.players) & ~seat_bit(seat_) & ~state_.signs.cleared &
               ~state_.voids[suit_of(lowest(worths_.feared))];
    }

    constexpr int hints_row(Suit suit) const {
        const Seats others = ~seat_bit(seat_);
        const Seats throwers = state_.signs.throwers[suit] & ~state_.voids[suit] & waiting_;
        const Seats lurkers = holders_ & waiting_;
        const int danger = any(lurkers & state_.voids[suit]) ? 2 + (count(holders_) == 1)
                                                             : any(lurkers & throwers);
        const Seats partners = rules_.side_of(seat_) & others;
        return Hints::row(
            count(throwers), count(state_.signs.leaders[suit] & others), danger,
            any(partners & state_.voids[suit]) ? 2 : any(partners & state_.signs.throwers[suit]));
    }

    constexpr OfSuit of_suit(Suit suit) const {
        const Cards own = hand_ & all_of(suit);
        const Cards out = out_ & all_of(suit);
        const int length = count(own);

        // For the four lowest cards and the four highest: 1 more than the outside cards beyond
        // each, or 0 if the hand has no such card.
        std::array<int, 4> under{};
        std::array<int, 4> over{};
        Cards from_below = own;
        Cards from_above = own;
        for (int i = 0; i < 4; ++i) {
            const Card top = highest(from_above | 1);
            under[i] = (i < length) * (1 + count(out & (from_below - 1) & ~from_below));
            over[i] = (i < length) * (1 + count(out >> top));
            from_below &= from_below - 1;
            from_above &= ~bit(top);
        }

        const KnownPass& pass = state_.known_passes[seat_];
        const Cards given = pass.given & out;
        const Cards received = state_.owed > 0 ? 0 : pass.received;  // None has arrived yet.
        const Cards prizes = (own | out) & (worths_.heavy | rules_.rewards);
        const Seats voids = state_.voids[suit] & ~seat_bit(seat_);
        const bool is_barred = suit == hearts && !position_.broken;
        return {Lengths::row(length, count(out)),
                Kind::row(any((own | out) & rules_.penalties) + any(prizes), length,
                          any(led_ & all_of(suit)) ? 2 : is_barred),
                Lowest::row(under[0], under[1]),
                Lower::row(under[2], under[3]),
                Highest::row(over[0], over[1]),
                Higher::row(over[2], over[3]),
                prize_row(prizes, own, out),
                Voids::row(has_seat(voids, seat_after(seat_, rules_.players)),
                           has_seat(voids, seat_after(seat_, rules_.players, rules_.players - 1)),
                           count(voids), count(voids & waiting_),
                           suspect_ != no_seat && has_seat(voids, suspect_)),
                given == 0 ? Given::row(0, 0, 0, 0, 0)
                           : Given::row(count(given), any(given & prizes), side_of(pass.to),
                                        any(pass.receivers & waiting_), given > own),
                Received::row(count(received & all_of(suit)),
                              std::max(static_cast<int>(pass.from) - 1, 0)),
                hints_row(suit)};
    }

    // Where the hand stands to the suit's lowest heavy card or reward.
    constexpr int prize_row(Cards prizes, Cards own, Cards out) const {
        if (prizes == 0) return Prize::row(0, 0, 0, 0);
        const Card prize = lowest(prizes);
        return Prize::row(1 + contains(own, prize) + 2 * contains(rules_.rewards, prize),
                          count(own & cards_below(prize)), count(own & cards_above(prize)),
                          count(out & cards_above(prize)));
    }

    constexpr int winner_row() const {
        if (winner_ == no_seat) return Winner::row(0, 0, 0);
        const Card card = winning_card(rules_, position_.on_table, suit_of(position_.trick[0]));
        const int role = has_seat(rules_.side_of(seat_), winner_) ? 3 : 1 + (winner_ == suspect_);
        return Winner::row(role, count(out_ & cards_above(card)), to_play_);
    }

    static constexpr int side_of(Way way) { return way == Way::left ? 0 : 1 + (way == Way::right); }

    constexpr bool attempts_moon() const {
        return has_seat(state_.moon_attempts, seat_) && may_sweep(rules_, state_, seat_);
    }

    // The seat that is likeliest to be going for a sweep, if any can be.
    constexpr Seat suspect() const {
        Seat seat = position_.capot;
        if (seat == no_seat) seat = state_.takers == 0 ? position_.leader : lowest(state_.takers);
        if (state_.owed > 0 || !may_sweep(rules_, state_, seat)) return no_seat;
        return has_seat(rules_.pool_of(seat), seat_) ? seat_ : seat;
    }

    constexpr int way_to_suspect() const {
        if (suspect_ == no_seat) return 0;
        return suspect_ == seat_ ? 4 : static_cast<int>(way_to(seat_, suspect_, rules_.players));
    }

    // 0: nobody can sweep. 1: anyone can. 2: only this seat. Then 3 to 5 for another seat's slam,
    // and 6 to 8 for its capot, as it is winning the trick, yet to play, or beaten.
    constexpr int threat() const {
        const bool capot = position_.capot != no_seat;
        if (!capot && state_.takers == 0) return rules_.slam != Slam::none;
        if (suspect_ == no_seat) return 0;
        if (suspect_ == seat_) return 2;
        const Seats sweepers = rules_.pool_of(suspect_);
        const int base = capot ? 6 : 3;
        if (winner_ != no_seat && has_seat(sweepers, winner_)) return base;
        return base + (any(waiting_ & sweepers) ? 1 : 2);
    }

    // 1 if the last trick counts, 2 if it takes a widow, and 3 if this one does.
    constexpr int trick_that_counts() const {
        if (rules_.widow_size == 0) return worths_.last_trick > 0;
        return rules_.widow == WidowTrick::last ? 2 : 3 * is_first_trick(position_);
    }

    // 1 if this seat may yet be charged for all three of Slobberhannes, and 2 if it may gain.
    constexpr int all_three() const {
        if (rules_.all_three_card == 0) return 0;
        const bool may = is_first_trick(position_) || position_.first_trick_winner == seat_;
        return may ? 1 + (rules_.all_three_points < 0) : 0;
    }

    const Rules& rules_;
    const Worths& worths_;
    const RolloutState& state_;
    const Position& position_;
    Seat seat_;
    int manner_;
    Stakes stakes_;  // Only a sound seat plays to the match.
    Cards hand_;
    Cards out_;  // Live, and neither in the hand nor in a widow that the seat has seen.
    int to_play_;
    int pot_;
    Seats waiting_ = 0;  // Yet to play to this trick.
    Cards led_ = 0;      // The whole suit.
    Seat winner_ = no_seat;
    Seat suspect_ = no_seat;
    int threat_ = 0;
    Seats holders_ = 0;
    Seat taker_ = no_seat;  // Of the card that is passed, or of the trick so far.
    Role taker_role_ = nobody;
};

}  // namespace heartless::bot
