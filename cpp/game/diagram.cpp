// A state as text. Python's `_io/text` reads the notes back, so their wording changes in both
// places or in neither.
#include "game/diagram.hpp"

#include <algorithm>

#include "game/api.hpp"
#include "game/text.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"
#include "heartless/drawing.hpp"

namespace heartless {
namespace {

constexpr std::size_t least_compass_column = 16;
constexpr std::size_t column_gap = 3;

std::size_t width_of(std::string_view text) { return characters_of(text).size(); }

std::string padded(const std::string& text, std::size_t width) {
    return text + std::string(width - std::min(width, width_of(text)), ' ');
}

Texts in_columns(const std::vector<Texts>& rows) {
    Texts lines(rows.size());
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        std::size_t start = 0;
        for (const std::string& line : lines) start = std::max(start, width_of(line));
        for (std::size_t row = 0; row < rows.size(); ++row) {
            lines[row] = padded(lines[row], column == 0 ? 0 : start + column_gap);
            lines[row] += rows[row][column];
        }
    }
    return lines;
}

// `hands` has the lines of North, East, South and West.
Texts as_compass(const std::vector<Texts>& hands) {
    const Texts& west = hands[3];
    std::size_t column = least_compass_column;
    for (const std::string& line : west) column = std::max(column, width_of(line) + column_gap);
    Texts lines;
    for (const std::string& line : hands[0]) lines.push_back(padded("", column) + line);
    for (std::size_t row = 0; row < west.size(); ++row) {
        lines.push_back(padded(west[row], 2 * column) + hands[1][row]);
    }
    for (const std::string& line : hands[2]) lines.push_back(padded("", column) + line);
    return lines;
}

Texts hand_lines(const api::State& state) {
    if (state.is_over()) return {};
    const api::Rules& rules = state.rules();
    std::vector<Texts> hands;
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        hands.push_back({seat_title(rules, seat)});
        for (const auto& [symbol, ranks] : holdings(rules, state.hand(seat))) {
            hands.back().push_back(words(symbol, " ", ranks));
        }
    }
    Texts lines = rules.players() == 4 ? as_compass(hands) : in_columns(hands);
    lines.emplace_back();
    return lines;
}

api::Cards those_that_count(const api::Rules& rules, api::Cards cards) {
    std::erase_if(cards, [&](Move card) { return rules.value_of(card) == 0; });
    return cards;
}

std::string has_taken(const api::Rules& rules, Seat seat, const api::Cards& cards) {
    return words(seat_title(rules, seat), " has taken ", card_faces(rules, cards));
}

std::string note_on_scores(const api::State& state) {
    Texts scores;
    for (const int score : state.scores()) {
        const auto seat = static_cast<Seat>(scores.size());
        scores.push_back(words(score, " for ", seat_title(state.rules(), seat)));
    }
    return words("The deal is over: ", joined(scores, ", "), ".");
}

void add_notes_on_play(const api::State& state, Seat leader, Texts& lines) {
    const api::Rules& rules = state.rules();
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        const api::Cards counting = those_that_count(rules, state.taken(seat));
        if (!counting.empty()) lines.push_back(has_taken(rules, seat, counting));
    }
    if (!state.broken() && (!state.tricks().empty() || state.is_ending())) {
        lines.emplace_back("Hearts are not broken.");
    }
    Texts on_table;
    for (const Move card : state.trick()) {
        const Seat seat = seat_after(leader, rules.players(), static_cast<int>(on_table.size()));
        on_table.push_back(words(card_face(card), " from ", seat_title(rules, seat)));
    }
    if (!on_table.empty()) lines.push_back("On the table: " + joined(on_table, ", "));
}

std::string next_action(const api::State& state) {
    if (state.phase() == api::Phase::play) return state.trick().empty() ? "lead" : "play";
    if (state.phase() == api::Phase::bidding) return "bid";
    return "pass " + (state.passing() == Pass() ? "cards" : api::name_of(state.passing()));
}

Texts note_lines(const api::State& state) {
    const api::Rules& rules = state.rules();
    const auto holds_joker = [&](Cards hand) { return (hand & rules.core().joker) != 0; };
    Texts lines;
    if (std::ranges::any_of(state.core().position().hands, holds_joker)) {
        lines.emplace_back("X is the Joker.");
    }
    if (!state.widow().empty()) lines.push_back("Widow: " + faces_in_order(state.widow()));
    if (const auto bidder = state.capot()) {
        lines.push_back(seat_title(rules, *bidder) + " has bid capot.");
    }
    const std::optional<Seat> turn = state.turn();
    if (!turn) {
        lines.push_back(note_on_scores(state));
        return lines;
    }
    if (const auto leader = state.leader()) {
        add_notes_on_play(state, *leader, lines);
    } else {
        lines.push_back(seat_title(rules, state.dealer()) + " dealt.");
    }
    lines.push_back(words(seat_title(rules, *turn), " to ", next_action(state), "."));
    return lines;
}

// What the notes under the hands no longer show.
Texts start_of_ending(const api::State& state, const Ending& ending) {
    const api::Rules& rules = state.rules();
    const auto cards_of = [&](Cards cards) { return api::listed(rules.core().to_moves(cards)); };
    Texts lines;
    if (const Cards widow = state.core().setup().deal.widow; state.is_over() && widow != 0) {
        lines.push_back("Widow: " + card_faces(rules, cards_of(widow)));
    }
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        const api::Cards taken = cards_of(ending.taken[seat]);
        if (state.is_over() ? !taken.empty() : taken != those_that_count(rules, taken)) {
            lines.push_back(has_taken(rules, seat, taken));
        }
    }
    if (!ending.broken && (state.broken() || state.is_over())) {
        lines.emplace_back("Hearts are not broken.");
    }
    if (!lines.empty()) lines.insert(lines.begin(), "Before this ending:");
    return lines;
}

Texts history_lines(const api::State& state) {
    const api::Rules& rules = state.rules();
    const Setup& setup = state.core().setup();
    const bool is_passing = state.phase() == api::Phase::passing;
    Texts lines;
    if (state.dealer() != rules.players() - 1 && state.phase() >= api::Phase::play) {
        lines.push_back(seat_title(rules, state.dealer()) + " dealt.");
    }
    if (state.passing() != Pass() && !is_passing) {
        lines.push_back("Passing: " + api::name_of(state.passing()));
    }
    for (const api::PassedCards& pass : state.passes()) {
        if (pass.cards.empty()) continue;
        lines.push_back(words(seat_title(rules, pass.giver), " passes ", faces_in_order(pass.cards),
                              " to ", seat_title(rules, pass.receiver), "."));
    }
    if (!state.bids().empty()) lines.push_back("Bids: " + api::names_of(state.bids()));
    if (setup.bidding && is_passing) lines.emplace_back("Bids: none");
    if (setup.ending) {
        const Texts before = start_of_ending(state, *setup.ending);
        lines.insert(lines.end(), before.begin(), before.end());
    }
    return lines;
}

std::vector<Texts> trick_cells(const api::State& state) {
    const api::Rules& rules = state.rules();
    std::vector<Texts> rows{{"Trick"}};
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        rows.front().push_back(words(" ", seat_title(rules, seat)));
    }
    rows.front().emplace_back("Won by");
    for (const auto& [leader, cards, winner] : state.tricks()) {
        const std::string number = std::to_string(rows.size());
        Texts& row = rows.emplace_back(rules.players() + 2);
        row.front() = padded("", width_of(rows.front().front()) - number.size()) + number;
        for (int turn = 0; turn < rules.players(); ++turn) {
            row[1 + seat_after(leader, rules.players(), turn)] =
                words(turn == 0 ? ">" : " ", card_face(cards[turn]));
        }
        row.back() = seat_title(rules, winner);
    }
    return rows;
}

}  // namespace

std::array<ShownSuit, suit_count> holdings(const api::Rules& rules, const api::Cards& hand) {
    std::array<ShownSuit, suit_count> suits{{{"♠", ""}, {"♥", ""}, {"♦", ""}, {"♣", ""}}};
    for (const Move card : as_held(rules, api::listed(api::moves_of(hand)))) {
        const int suit = card == joker_move ? int{hearts} : card / suit_size;
        std::string& ranks = suits[spades - suit].ranks;
        ranks += words(ranks.empty() ? "" : " ", rank_face(card));
    }
    for (ShownSuit& suit : suits) {
        if (suit.ranks.empty()) suit.ranks = "-";
    }
    return suits;
}

api::DiagramParts api::diagram_parts(const State& state) {
    return {history_lines(state), trick_cells(state), hand_lines(state), note_lines(state)};
}

std::string api::diagram(const State& state) {
    const DiagramParts parts = diagram_parts(state);
    std::string text = title(state.rules()) + "\n\n";
    if (!parts.history.empty()) text += joined(parts.history, "\n") + "\n\n";
    if (parts.tricks.size() > 1) text += "  " + joined(in_columns(parts.tricks), "\n  ") + "\n\n";
    for (const std::string& line : parts.hands) text += line + "\n";
    return text + joined(parts.notes, "\n");
}

}  // namespace heartless
