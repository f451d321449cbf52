// States as SVG: the seats clockwise round a table, with the trick on it.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/diagram.hpp"
#include "game/text.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"
#include "heartless/drawing.hpp"

namespace heartless {
namespace svg {
namespace {

constexpr double line_height = 20;
// No font is embedded, so room is left for a wide one: a character of prose, and of a holding.
constexpr double prose_width = 7.6;
constexpr double rank_width = 7.9;
constexpr double margin = 14;
constexpr double least_hand_width = 130;
constexpr double hand_height = 5 * line_height + 14;
constexpr double card_width = 44;
constexpr double card_height = 30;
constexpr double table_radius = 92;

constexpr std::string_view bold = R"(font-weight="bold")";

struct Point {
    double x = 0;
    double y = 0;
};

struct Panel {
    double width = 0;
    double height = 0;
    Texts shapes;
};

// The column and the row of each seat, clockwise from the top, in a grid round the table.
std::vector<Point> places_of_seats(int players) {
    switch (players) {
        case 3: return {{1, 0}, {2, 1}, {0, 1}};
        case 4: return {{1, 0}, {2, 1}, {1, 2}, {0, 1}};
        case 5: return {{1, 0}, {2, 1}, {1.6, 2}, {0.4, 2}, {0, 1}};
        case 6: return {{1, 0}, {2, 0.55}, {2, 1.45}, {1, 2}, {0, 1.45}, {0, 0.55}};
        default: return {{1, 0}, {2, 0.35}, {2, 1.15}, {1.6, 2}, {0.4, 2}, {0, 1.15}, {0, 0.35}};
    }
}

std::string pixels(double length) { return std::to_string(std::llrint(length)); }

std::string attribute(std::string_view name, double length) {
    return words(" ", name, "=\"", pixels(length), "\"");
}

std::string escaped(std::string_view text) {
    std::string markup;
    for (const char32_t character : characters_of(text)) {
        // The selector after a suit keeps phones from drawing it as an emoji.
        const std::string as_suit = words("&#", static_cast<int>(character), ";&#65038;");
        switch (character) {
            case U'♠':
            case U'♣': markup += as_suit; break;
            case U'♥':
            case U'♦': markup += words(R"(<tspan fill="#c62828">)", as_suit, "</tspan>"); break;
            case '&': markup += "&amp;"; break;
            case '<': markup += "&lt;"; break;
            case '\'': markup += "&#x27;"; break;
            default: markup += utf8_of({&character, 1});
        }
    }
    return markup;
}

std::string label(Point at, std::string_view text, std::string_view attributes = {}) {
    return words("<text", attribute("x", at.x), attribute("y", at.y), " ", attributes, ">",
                 escaped(text), "</text>");
}

std::string box(Point corner, double width, double height, std::string_view attributes = {}) {
    return words("<rect", attribute("x", corner.x), attribute("y", corner.y),
                 attribute("width", width), attribute("height", height), R"( rx="6" fill="#fff" )",
                 attributes, "/>");
}

// A line may end at a space, or after a hyphen between letters.
bool may_break_at(std::u32string_view text, std::size_t place) {
    const auto is_letter = [&](std::size_t at) { return U'a' <= text[at] && text[at] <= U'z'; };
    return text[place] == ' ' ||
           (place > 1 && text[place - 1] == '-' && is_letter(place - 2) && is_letter(place));
}

Texts wrapped(std::string_view note, std::size_t width) {
    const std::u32string characters = characters_of(note);
    Texts lines;
    for (std::u32string_view rest = characters; !rest.empty();) {
        std::size_t end = std::min(width, rest.size());
        while (1 < end && end < rest.size() && !may_break_at(rest, end)) --end;
        lines.push_back(utf8_of(rest.substr(0, end)));
        rest.remove_prefix(std::min(rest.find_first_not_of(' ', end), rest.size()));
    }
    return lines;
}

// As they would be given to Python's `Rules`.
std::string note_on_options(const api::Rules& rules) {
    Texts settings;
    for (const auto& [key, value] : *rules.options().as<Value::Object>()) {
        std::string text = setting(value);
        std::ranges::replace(text, '"', '\'');
        if (value.is_null() || value.as<bool>() != nullptr) text = capitalized(text);
        if (key != "players") settings.push_back(words(key, "=", text));
    }
    return joined(settings, ", ");
}

double widest_hand(const api::State& state) {
    double width = least_hand_width;
    for (Seat seat = 0; seat < state.rules().players(); ++seat) {
        for (const ShownSuit& suit : holdings(state.rules(), state.hand(seat))) {
            width = std::max(width, 44 + static_cast<double>(suit.ranks.size()) * rank_width);
        }
    }
    return width;
}

void draw_table(const api::State& state, Point centre, Texts& shapes) {
    shapes.push_back(words("<circle", attribute("cx", centre.x), attribute("cy", centre.y),
                           attribute("r", table_radius), R"( fill="#2e6b4f"/>)"));
    const int players = state.rules().players();
    const double reach = table_radius * 0.66;
    Seat seat = state.leader().value_or(0);
    for (const Move card : state.trick()) {
        const double angle = 2 * std::numbers::pi * seat / players;
        const Point at{centre.x + reach * std::sin(angle), centre.y - reach * std::cos(angle)};
        const Point corner{at.x - card_width / 2, at.y - card_height / 2};
        shapes.push_back(box(corner, card_width, card_height));
        shapes.push_back(
            label({at.x, at.y + 5}, card_face(card), R"(text-anchor="middle" font-size="14")"));
        seat = seat_after(seat, players);
    }
}

void draw_hand(const api::State& state, Seat seat, Point corner, double width, Texts& shapes) {
    const auto [x, y] = corner;
    const char* border =
        seat == state.turn() ? R"(stroke="#e0a416" stroke-width="3")" : R"(stroke="#c9c5b9")";
    shapes.push_back(box(corner, width, hand_height, border));
    shapes.push_back(label({x + 10, y + line_height + 1}, seat_title(state.rules(), seat), bold));
    int row = 1;
    for (const auto& [symbol, ranks] : holdings(state.rules(), state.hand(seat))) {
        const double baseline = y + ++row * line_height + 2;
        shapes.push_back(label({x + 10, baseline}, symbol));
        shapes.push_back(label({x + 30, baseline}, ranks));
    }
}

Panel panel_of(const api::State& state) {
    const api::Rules& rules = state.rules();
    const double hand_width = widest_hand(state);
    const double across = std::max(hand_width + margin, hand_width / 2 + table_radius + margin);
    const double down = hand_height / 2 + table_radius + margin;
    const double top = margin + 1.5 * line_height;
    const double width = 2 * (across + margin) + hand_width;
    const Point centre{width / 2, top + down + hand_height / 2};

    const std::string heading = words(game_title(rules), ", ", rules.players(), " players");
    Texts shapes{label({margin, margin + 14}, heading, bold)};
    draw_table(state, centre, shapes);
    double bottom = centre.y + table_radius;
    Seat seat = 0;
    for (const Point place : places_of_seats(rules.players())) {
        const Point corner{margin + place.x * across, top + place.y * down};
        draw_hand(state, seat++, corner, hand_width, shapes);
        bottom = std::max(bottom, corner.y + hand_height);
    }
    bottom += 6;

    Texts notes = api::diagram_parts(state).notes;
    notes.insert(notes.begin(), note_on_options(rules));
    const auto characters_a_line = static_cast<std::size_t>((width - 2 * margin) / prose_width);
    for (const std::string& note : notes) {
        for (const std::string& line : wrapped(note, characters_a_line)) {
            bottom += line_height;
            shapes.push_back(label({margin, bottom}, line, R"(font-size="13")"));
        }
    }
    return {width, bottom + margin, std::move(shapes)};
}

}  // namespace
}  // namespace svg

std::string api::picture(const std::vector<State>& states) {
    using svg::attribute, svg::pixels;
    double width = 1;
    double height = 0;
    std::string groups;
    for (const State& state : states) {
        const svg::Panel panel = svg::panel_of(state);
        groups += words("<g transform=\"translate(0 ", pixels(height), ")\">\n",
                        joined(panel.shapes, "\n"), "\n</g>\n");
        width = std::max(width, panel.width);
        height += panel.height;
    }
    return words(R"(<svg xmlns="http://www.w3.org/2000/svg")", attribute("width", width),
                 attribute("height", height), " viewBox=\"0 0 ", pixels(width), " ", pixels(height),
                 R"(" font-family="DejaVu Sans, Verdana, sans-serif" font-size="15")",
                 R"( fill="#1c1c1c" role="img" aria-label="A deal of cards">)", "\n",
                 R"(<rect width="100%" height="100%" fill="#fbfaf6"/>)", "\n", groups, "</svg>\n");
}

}  // namespace heartless
