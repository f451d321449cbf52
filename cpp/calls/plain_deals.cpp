#include "calls/plain_deals.hpp"

#include <algorithm>
#include <optional>

#include "game/fields.hpp"
#include "game/logs.hpp"
#include "game/plain_cards.hpp"
#include "game/text.hpp"

namespace heartless::api::calls {
namespace {

constexpr std::size_t longest_line = 1000;

constexpr auto noted_keys =
    std::to_array<std::string_view>({"game", "leader", "dealer", "widow", "plays"});

struct Line {
    int number = 0;
    std::string_view label;  // What comes before a colon.
    std::string_view rest;
};

InvalidDeal unread(const Line& line, std::string_view cause) {
    return {
        words("line ", line.number, ": ", cause,
              ". Only records, deal strings and plain lists of cards are read here. "
              "`heartless board` and the other commands also read diagrams, tricks, CSV and PBN"),
        "unread-form"};
}

std::vector<Line> lines_with_words(std::string_view text, std::size_t most) {
    std::vector<Line> lines;
    for (int number = 1; !text.empty() && lines.size() < most; ++number) {
        const std::string_view whole = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(whole.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        std::string_view line = trimmed(whole);
        if (line.ends_with('.') && std::ranges::count(line, '.') == 1) line.remove_suffix(1);
        if (line.empty() || line.starts_with('#') || line.starts_with("//") ||
            line.starts_with("```"))
            continue;
        if (line.size() > longest_line) throw unread({number, {}, {}}, "it is too long for a deal");
        const std::size_t colon = line.find(':');
        const bool has_label = colon != std::string_view::npos;
        lines.push_back({number, trimmed(line.substr(0, has_label ? colon : 0)),
                         trimmed(line.substr(has_label ? colon + 1 : 0))});
    }
    return lines;
}

// A deal string has dotted hands with spaces between them. Lists of cards have bars or slashes.
std::vector<std::string_view> hands_in(const Line& line) {
    return split(line.rest, line.rest.find('.') != std::string_view::npos ? " \t|/" : "|/");
}

bool is_deal_string(const Line& line) {
    const std::vector<std::string_view> hands = hands_in(line);
    return std::ssize(hands) >= min_players && std::ranges::all_of(hands, [](auto hand) {
               return std::ranges::count(hand, '.') == suit_count - 1;
           });
}

bool is_one_suit(const Cards& cards) {
    return std::ranges::all_of(cards,
                               [&](Move card) { return card / suit_size == cards[0] / suit_size; });
}

class DealOfLines {
public:
    void read(const Line& line) {
        const std::string small = plain(line.rest);
        if (const auto key = place_of(line.label, noted_keys)) {
            note(line, noted_keys[*key], line.rest);
        } else if (line.label.empty() &&
                   (small.ends_with(" to lead") || small.ends_with(" leads"))) {
            note(line, "leader",
                 line.rest.substr(0, small.rfind(small.ends_with('s') ? " " : " to")));
        } else if (line.label.empty() && game_named(line.rest)) {
            note(line, "game", line.rest);
        } else {
            add_hands(line);
        }
    }

    Value record(const Line& first) const {
        if (hands_.empty()) throw unread(first, "there is no hand");
        if (hands_.size() == 1) return view(first);
        Value::List hands(hands_.size());
        Cards all;
        for (std::size_t place = 0; place < hands_.size(); ++place) {
            const auto& [seat, cards] = hands_[place];
            if (seat.has_value() != hands_[0].seat.has_value() || (seat && hands_.size() != 4))
                throw unread(first, "name all four hands by the compass, or none");
            Value& hand = hands[seat.value_or(place)];
            if (!hand.is_null()) throw unread(first, "a seat has two hands");
            hand = names_of(cards);
            all.insert(all.end(), cards.begin(), cards.end());
        }
        if (are_lists_ && could_be_played(all, static_cast<int>(hands_[0].cards.size())))
            throw unread(first, "these seem to be tricks");
        if (are_lists_ && std::ranges::all_of(hands_, is_one_suit, &Hand::cards) &&
            hands_.size() <= suit_count)
            throw unread(first, "these seem to be the suits of one hand: write it on one line");
        return Value(notes_).set("hands", std::move(hands));
    }

private:
    struct Hand {
        std::optional<Seat> seat;
        Cards cards;
    };

    void note(const Line& line, std::string_view key, std::string_view text) {
        if (notes_.has(key)) throw unread(line, words("the ", key, " is given twice"));
        if ((key == "leader" || key == "dealer") && !seat_number(text))
            throw unread(line, "cannot read the seat " + shown(text));
        notes_.set(key, text);
    }

    void add_hands(const Line& line) {
        std::optional<Seat> seat = compass_point(line.label);
        if (!seat && !line.label.empty()) throw unread(line, "cannot read " + shown(line.label));
        are_lists_ &= !seat && line.rest.find('.') == std::string_view::npos;
        // Hands side by side under another may be a compass, which does not go from seat 0 on.
        const std::vector<std::string_view> hands = hands_in(line);
        has_a_row_ |= hands.size() > 1;
        if (has_a_row_ && !hands_.empty())
            throw unread(line, "write a deal's hands on one line, or each on its own");
        for (const std::string_view hand : hands) {
            if (hands_.size() == max_players) throw unread(line, "there are too many hands");
            try {
                hands_.push_back({seat, plain_cards(hand)});
            } catch (const Error& error) {
                throw unread(line, error.what());
            }
            if (seat) seat = seat_after(*seat, 4);
        }
    }

    // With other notes, it would not be clear whether the hand is as dealt or as it is now.
    Value view(const Line& first) const {
        if (Value(notes_).erase("game") != Value::Object())
            throw unread(first, "one hand is read only alone, or with its game");
        Value view = Value(notes_).set("hand", names_of(hands_[0].cards));
        return hands_[0].seat ? view.set("seat", hands_[0].seat) : view;
    }

    Value notes_ = Value::Object();
    std::vector<Hand> hands_;
    bool are_lists_ = true;
    bool has_a_row_ = false;
};

PlainDeal deal_of_lines(std::span<const Line> lines) {
    DealOfLines deal;
    for (const Line& line : lines) deal.read(line);
    return {lines.front().number, deal.record(lines.front())};
}

}  // namespace

std::vector<PlainDeal> plain_deals(std::string_view text, std::size_t most) {
    // Text that is copied from a page or saved on Windows may have these.
    std::u32string characters = characters_of(text);
    std::ranges::replace(characters, U'\u00a0', U' ');
    std::erase(characters, U'\ufeff');
    const std::string tidy = utf8_of(characters);

    const std::vector<Line> lines = lines_with_words(tidy, most);
    if (!std::ranges::all_of(lines, is_deal_string)) return {deal_of_lines(lines)};
    std::vector<PlainDeal> deals;
    deals.reserve(lines.size());
    for (const Line& line : lines) deals.push_back(deal_of_lines({&line, 1}));
    return deals;
}

}  // namespace heartless::api::calls
