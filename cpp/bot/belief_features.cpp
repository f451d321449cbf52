#include "bot/belief_features.hpp"

#include <algorithm>

namespace heartless::bot {
namespace {

// Of a seat's leads and discards in other suits, so many of the latest say something of a card.
constexpr int telling_plays = 4;

// A count in three steps: none, a few, and more.
constexpr int few(int cards) { return (cards > 0) + (cards > 2); }

constexpr Cards between(Card one, Card other) {
    return cards_above(std::min(one, other)) & cards_below(std::max(one, other));
}

// 0 to 3: whether `card` is above the one of its suit that was played, and whether it would have
// won.
constexpr int side_of(Card card, const Play& play) {
    const bool follows = play.role == Play::overtake || play.role == Play::duck;
    return 2 * (card > play.card) + (follows && card > play.to_beat);
}

constexpr int gap_of(Card card, const Play& play) {
    return few(count(play.live & between(card, play.card)));
}

}  // namespace

Play Play::of(const Rules& rules, const RolloutState& state, Card card) {
    const Position& position = state.position;
    Play play{position.turn,
              card,
              card,
              lead,
              position.trick_size + 1 == rules.players,
              state.trick_worth,
              position.tricks_played,
              state.live};
    if (position.trick_size == 0) return play;
    const Suit led = suit_of(position.trick[0]);
    play.to_beat = winning_card(rules, position.on_table, led);
    play.role = suit_of(card) != led ? discard : card > play.to_beat ? overtake : duck;
    return play;
}

BeliefFeatures::BeliefFeatures(const Rules& rules, const Worths& worths, const RolloutState& state,
                               std::span<const Play> plays, Seat observer, Seat other)
    : rules_(rules),
      worths_(worths),
      state_(state),
      observer_(observer),
      other_(other),
      unseen_(state.live & ~state.position.hands[observer] & ~state.position.taken[observer]),
      has_opened_((plays.empty() ? state.position.leader : plays[0].seat) == other) {
    for (const Play& play : plays) {
        if (play.seat != other) continue;
        plays_.push_back(play);
        played_ |= bit(play.card);
    }
    std::ranges::reverse(plays_);
    hand_size_ = rules.hand_size - count(played_);
    const KnownPass& own = state.known_passes[observer];
    given_ = own.given & state.known_passes[other].received;
    received_ = own.received & state.known_passes[other].given;
    possible_ = unseen_ & (~own.given | given_);
    for (const Suit suit : {clubs, diamonds, hearts, spades}) {
        if (has_seat(state.voids[suit], other)) possible_ &= ~all_of(suit);
    }
}

int BeliefFeatures::weight_of(Card card) const {
    return contains(rules_.penalties, card) + contains(worths_.heavy, card);
}

BeliefFeatures::Rows BeliefFeatures::of_seat() const {
    const Conduct& conduct = state_.conduct[other_];
    const Way way = state_.known_passes[observer_].to;
    const bool may = may_sweep(rules_, state_, other_);
    int high = 0;
    int low = 0;
    for (const Card card : Each(received_)) {
        high += count(rules_.pack & cards_above(card)) < 3;
        low += count(rules_.pack & cards_below(card)) < 5;
    }
    Rows rows{Seating::row(rules_.players - min_players,
                           static_cast<int>(way_to(observer_, other_, rules_.players))),
              Stage::row(hand_size_, way != Way::none),
              Link::row(any(given_), any(received_), static_cast<int>(way)),
              Boldness::row(may ? 1 + (state_.takers != 0) : 0, conduct.tricks,
                            conduct.low_discards, conduct.high_leads),
              Standing::row(state_.position.capot == other_, rules_.slam == Slam::none,
                            static_cast<int>(rules_.partners), has_opened_),
              ReceivedCards::row(count(received_ & worths_.heavy), high, low)};
    for (const Play& play : plays_) {
        rows.push_back(Deed::row(play.role, few(count(play.live & cards_above(play.card))),
                                 weight_of(play.card), play.pot > 0, play.trick < 4));
    }
    return rows;
}

std::array<BeliefFeatures::Rows, suit_count> BeliefFeatures::of_suits() const {
    return {of_suit(clubs), of_suit(diamonds), of_suit(hearts), of_suit(spades)};
}

BeliefFeatures::Rows BeliefFeatures::of_suit(Suit suit) const {
    const Cards cards = all_of(suit);
    const Cards received = received_ & cards;
    const Cards heavy = worths_.heavy & cards & state_.live;
    Rows rows;
    std::array<int, 4> in_all{};  // By role.
    std::array<int, 4> in_suit{};
    Cards later = 0;  // What it went on to play shows what it passed over, and so its style.
    for (const Play& play : plays_) {
        ++in_all[play.role];
        if (suit_of(play.card) != suit) continue;
        ++in_suit[play.role];
        rows.push_back(SuitDeed::row(play.role, (count(play.live & cards_above(play.card)) + 1) / 2,
                                     (count(play.live & cards_below(play.card)) + 1) / 2,
                                     later == 0));
        for (const Card card : Each(later)) {
            rows.push_back(Sequel::row(play.role, side_of(card, play), gap_of(card, play),
                                       play.is_last, play.pot > 0, contains(worths_.heavy, card)));
        }
        later |= bit(play.card);
    }
    const int over_received =
        any(received) ? count(rules_.pack & cards_above(lowest(received))) : 0;
    rows.insert(
        rows.end(),
        {Lengths::row(count(possible_ & cards), count(played_ & cards)),
         Kind::row(any(rules_.penalties & cards & ~worths_.heavy),
                   any(heavy) + any(heavy & unseen_), suit == hearts && !state_.position.broken,
                   count(state_.voids[suit] & ~seat_bit(observer_)),
                   count(given_ & cards & unseen_)),
         Received::row(count(received), (over_received + 1) / 2, any(received & worths_.heavy)),
         Choices::row(in_all[Play::lead], in_suit[Play::lead], in_all[Play::discard],
                      in_suit[Play::discard])});
    return rows;
}

BeliefFeatures::Rows BeliefFeatures::of_style(Style style) const {
    return {Verdict::row(index_of(style)), Evidence::row(index_of(style), count(played_) / 2)};
}

BeliefFeatures::Rows BeliefFeatures::of_card(Card card, Style style) const {
    const int kind = index_of(style);
    const Cards below = cards_below(card);
    const Cards above = cards_above(card);
    const Cards suit = all_of(suit_of(card));
    const Cards heavy = worths_.heavy & state_.live;
    Rows rows{Height::row(count(unseen_ & below), count(unseen_ & above)),
              Rank::row(kind, count(rules_.pack & above),
                        any(rules_.penalties & suit) + any(worths_.heavy & suit),
                        state_.known_passes[observer_].to != Way::none),
              Value::row(kind, grade(worths_.card[card]), any(heavy & below), any(heavy & above)),
              Beside::row(kind, count(received_ & below), count(received_ & above))};
    int in_suit = 0;
    int elsewhere = 0;
    for (const Play& play : plays_) {
        if (suit_of(play.card) == suit_of(card)) {
            rows.push_back(Versus::row(kind, play.role, side_of(card, play), gap_of(card, play),
                                       play.is_last, play.pot > 0, contains(worths_.heavy, card),
                                       in_suit++ == 0));
        } else if ((play.role == Play::discard || play.role == Play::lead) && play.trick > 0 &&
                   elsewhere++ < telling_plays) {
            rows.push_back(
                Instead::row(kind, play.role == Play::lead, weight_of(card),
                             few(count(play.live & above)), any(play.live & worths_.heavy & below),
                             weight_of(play.card), few(count(play.live & cards_above(play.card)))));
        }
    }
    return rows;
}

BeliefFeatures::Rows BeliefFeatures::of_length(Suit suit, int length, Style style) const {
    const Cards cards = all_of(suit);
    return {Length::row(length, count(possible_ & cards)),
            FirstLength::row(index_of(style), length + count(played_ & cards), length == 0,
                             any(received_ & cards))};
}

}  // namespace heartless::bot
