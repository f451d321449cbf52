// What the belief network sees of one other seat, as numbers of rows: its plays and its pass, and
// how each unseen card stands to them. Only the observer's own cards are read.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "bot/features.hpp"

namespace heartless::bot {

// A card that was played, with what everyone could see at the time.
struct Play {
    enum Role : std::uint8_t { lead, overtake, duck, discard };

    // `state` is the one before it.
    static Play of(const Rules& rules, const RolloutState& state, Card card);

    Seat seat = 0;
    Card card = 0;
    Card to_beat = 0;  // The card that was winning the trick; for a lead, the lead itself.
    Role role = lead;
    bool is_last = false;  // Of its trick.
    int pot = 0;
    int trick = 0;
    Cards live = 0;
};

class BeliefFeatures {
    // Of the seat.
    using Seating = Feature<0, 5, 4>;
    using Stage = Feature<Seating::end, 15, 2>;
    using Link = Feature<Stage::end, 2, 2, 5>;
    using Boldness = Feature<Link::end, 3, 7, 3, 4>;
    using Standing = Feature<Boldness::end, 2, 2, 3, 2>;
    using ReceivedCards = Feature<Standing::end, 3, 4, 4>;
    using Deed = Feature<ReceivedCards::end, 4, 3, 3, 2, 2>;
    // Of a suit.
    using Lengths = Feature<Deed::end, 14, 5>;
    using Kind = Feature<Lengths::end, 2, 3, 2, 3, 3>;
    using Received = Feature<Kind::end, 4, 5, 2>;
    using Choices = Feature<Received::end, 4, 3, 3, 3>;
    using SuitDeed = Feature<Choices::end, 4, 5, 5, 2>;
    using Sequel =
        Feature<SuitDeed::end, 4, 4, 3, 2, 2, 2>;  // A play, and a later one in its suit.
    // Of a card.
    using Height = Feature<Sequel::end, 9, 9>;
    using Rank = Feature<Height::end, style_count, 13, 3, 2>;
    using Value = Feature<Rank::end, style_count, 7, 2, 2>;
    using Beside = Feature<Value::end, style_count, 3, 3>;
    using Versus = Feature<Beside::end, style_count, 4, 4, 3, 2, 2, 2, 2>;
    using Instead = Feature<Versus::end, style_count, 2, 3, 3, 2, 3, 3>;
    // Of a suit's length.
    using Length = Feature<Instead::end, 9, 14>;
    using FirstLength = Feature<Length::end, style_count, 9, 2, 2>;
    // Of a style that the seat may have: alone, and with how many cards the seat has shown.
    using Verdict = Feature<FirstLength::end, style_count>;
    using Evidence = Feature<Verdict::end, style_count, 7>;

public:
    // The tasks: to rate the parts of a hand, how they go together, and the seat's style.
    static constexpr int apart = 0;
    static constexpr int together = 1;
    static constexpr int styles = 2;
    static constexpr Shape shape{Sequel::end, Evidence::end, 3};

    using Rows = std::vector<int>;

    // Keeps references. The play has begun, and `plays` are all its cards so far.
    BeliefFeatures(const Rules& rules, const Worths& worths, const RolloutState& state,
                   std::span<const Play> plays, Seat observer, Seat other);

    // The cards that the seat may hold, as far as its voids and the observer's pass show.
    Cards possible() const { return possible_; }
    int hand_size() const { return hand_size_; }

    Rows of_seat() const;
    std::array<Rows, suit_count> of_suits() const;
    Rows of_style(Style style) const;

    // These two take the seat to play in `style`.
    Rows of_card(Card card, Style style) const;
    Rows of_length(Suit suit, int length, Style style) const;

private:
    Rows of_suit(Suit suit) const;
    int weight_of(Card card) const;

    const Rules& rules_;
    const Worths& worths_;
    const RolloutState& state_;
    Seat observer_;
    Seat other_;
    std::vector<Play> plays_;  // The seat's own, the latest first.
    Cards played_ = 0;
    Cards unseen_;
    Cards given_ = 0;     // To this seat, by the observer.
    Cards received_ = 0;  // From this seat.
    Cards possible_;
    int hand_size_;
    bool has_opened_;
};

}  // namespace heartless::bot
