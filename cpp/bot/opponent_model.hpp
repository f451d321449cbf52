// The kinds of player that the bot knows, and which of them it is playing with.
#pragma once

#include <array>
#include <cstdint>

#include "game/random.hpp"
#include "game/seats.hpp"

namespace heartless::bot {

enum class Style : std::uint8_t {
    sound,   // Plays as well as it can, as the bot itself does.
    myopic,  // Judges a card as if all the play after it were random.
    greedy,  // Likes to go for a slam, and leaves it to the others to stop one.
    simple,  // Ducks and dumps by rule.
};

inline constexpr std::array every_style{Style::sound, Style::myopic, Style::greedy, Style::simple};
inline constexpr int style_count = every_style.size();

template <typename Value>
using PerStyle = std::array<Value, style_count>;

constexpr int index_of(Style style) { return static_cast<int>(style); }

// How often a table is taken to have each style, before it has shown any.
inline constexpr PerStyle<double> table_styles{0.94, 0.02, 0.03, 0.01};

// The style in which each seat plays one deal.
struct SeatStyles {
    // The style of most seats. A sound seat suits its play to it, but knows no one seat's style.
    Style prevailing = Style::sound;
    PerSeat<Style> of_seat{};
};

// The other players, as far as the bot can tell: how likely each seat is to have each style, by the
// rule of Bayes.
class OpponentModel {
public:
    // `chances` are those of each prevailing style, before anything is known of the `others`.
    // Each of those is an odd one out, of any style, by `odd_chance`. Any other seat is sound.
    OpponentModel(const PerStyle<double>& chances, double odd_chance, Seats others);

    // `odds` say how well each style fits all that the seat has done. Call it once for a seat.
    void observe(Seat seat, const PerStyle<double>& odds);

    Seats others() const { return others_; }
    const PerStyle<double>& chances() const { return chances_; }
    SeatStyles draw(Random& random) const;

private:
    // How likely the seat is to have each style and to act as it did, if that style prevails.
    PerStyle<double> weights_of(Seat seat, Style prevailing) const;

    PerStyle<double> chances_;
    double odd_chance_;
    Seats others_;
    PerSeat<PerStyle<double>> odds_;
};

}  // namespace heartless::bot
