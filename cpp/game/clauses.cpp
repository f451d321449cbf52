#include "game/clauses.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

#include "game/api.hpp"
#include "game/fields.hpp"
#include "game/plain_cards.hpp"
#include "game/refusal.hpp"
#include "game/text.hpp"

namespace heartless {
namespace {

constexpr std::size_t most_clauses = 100;
constexpr std::size_t longest_clause = 200;

std::string name_of_place(int place, int players) {
    return place == widow_place ? "the widow" : seat_name(place, players);
}

[[noreturn]] void refuse_form() {
    throw InvalidDeal(
        "write clauses such as QS AH, not AS KS, hearts>=5 or Qxx.*.-.A*, with commas between "
        "them");
}

Cards cards_of_clause(std::string_view text, const Rules& rules) {
    api::Cards listed;
    try {
        listed = plain_cards(text);
    } catch (const Error&) {
        refuse_form();
    }
    const Moves cards = api::moves_of(listed);
    if (cards == 0) throw InvalidDeal("it names no card");
    return rules.to_cards(cards);
}

// As in "hearts>=5".
void read_length(std::string_view text, Demand& demand) {
    const std::size_t first = text.find_first_of("<>=");
    const std::size_t end = std::min(text.find_first_not_of("<>=", first), text.size());
    const std::string_view sign = text.substr(first, end - first);
    const std::string_view digits = trimmed(text.substr(end));
    const std::string_view name = trimmed(text.substr(0, first));
    const std::optional<Suit> suit = suit_named(name);
    if (!suit || name.size() == 1) refuse_form();  // S might be meant as a seat.
    int length = 0;
    const auto [stop, fault] =
        std::from_chars(digits.data(), digits.data() + digits.size(), length);
    const bool is_sign = sign.size() == 1 || (sign.size() == 2 && sign[1] == '=');
    if (!is_sign || fault != std::errc() || stop != digits.data() + digits.size() || length < 0)
        throw InvalidDeal("write a length as in hearts=3, hearts>=5 or hearts<=1");
    length = std::min(length, 2 * lane_width);
    if (sign[0] != '<') demand.shortest[*suit] = length + (sign == ">" ? 1 : 0);
    if (sign[0] != '>')
        demand.longest[*suit] = std::min(length - (sign == "<" ? 1 : 0), lane_width);
}

// One suit of a pattern, as in "Qxx" or "A*". A capital X is the Joker, where there is one.
void read_holding(std::string letters, Suit suit, const Rules& rules, Clause& clause) {
    std::erase(letters, ' ');
    if (letters == "-") letters.clear();
    if (suit != hearts || rules.joker == 0) std::ranges::replace(letters, 'X', 'x');
    const auto small = static_cast<int>(std::erase(letters, 'x'));
    const bool is_open = std::erase(letters, '*') > 0;
    if (is_open && small > 0) throw InvalidDeal("* cannot stand beside an x");
    api::Cards listed;
    for (const char rank : letters) {
        if (rank != 'X' && rank_letters.find(rank) == std::string_view::npos)
            throw InvalidDeal("a suit of a pattern has only ranks, x, * or -");
        listed.push_back(api::move_named(std::string{rank, suit_letters[suit]}));
    }
    const Cards named = rules.to_cards(api::moves_of(listed));
    clause.demand.required |= named;
    if (is_open) return;
    clause.demand.shortest[suit] = clause.demand.longest[suit] = count(named) + small;
    if (named != 0) clause.demand.allowed &= ~(all_of(suit) & ~named & ~(bit(lowest(named)) - 1));
}

void read_pattern(std::string_view text, const Rules& rules, Clause& clause) {
    if (std::ranges::count(text, '.') != suit_count - 1)
        throw InvalidDeal("a pattern has three dots, as in Qxx.*.-.A*");
    for (const Suit suit : {spades, hearts, diamonds, clubs}) {
        const std::string_view holding = text.substr(0, text.find('.'));
        read_holding(in_card_letters(holding), suit, rules, clause);
        text.remove_prefix(std::min(holding.size() + 1, text.size()));
    }
}

bool is_pattern(std::string_view text) { return text.find_first_of(".*") != std::string::npos; }
bool is_denial(std::string_view text) {
    return plain(text.substr(0, 4)) == "not" && !is_pattern(text);
}

Clause read_clause(int place, std::string_view typed, const Rules& rules) {
    if (typed.size() > longest_clause) throw InvalidDeal("it is too long for one clause");
    Clause clause{place, std::string(typed)};
    std::string text = clause.text;
    for (const auto& [sign, plainly] : {std::pair{"≥", ">="}, {"≤", "<="}, {"\u00a0", " "}}) {
        for (std::size_t at = 0; (at = text.find(sign, at)) != std::string::npos;)
            text.replace(at, std::string_view(sign).size(), plainly);
    }
    if (is_denial(text)) {
        clause.demand.allowed = ~cards_of_clause(text.substr(3), rules);
    } else if (text.find_first_of("<>=") != std::string::npos) {
        read_length(text, clause.demand);
    } else if (is_pattern(text)) {
        read_pattern(text, rules, clause);
    } else {
        clause.demand.required = cards_of_clause(text, rules);
    }
    return clause;
}

std::string quoted(const Clause& clause, int players) {
    return words(name_of_place(clause.place, players), "'s ", shown(clause.text));
}

}  // namespace

std::vector<Clause> read_clauses(const Value& given, const Rules& rules) {
    if (given.is_null()) return {};
    const auto* members = given.as<Value::Object>();
    if (members == nullptr) {
        throw InvalidDeal(
            R"(given must map seats to conditions, as in {"S": "QS, hearts>=5"}, not )" +
            shown(given));
    }
    std::vector<Clause> clauses;
    for (const auto& [key, conditions] : *members) {
        const int place = plain(key) == "widow"
                              ? widow_place
                              : read_seat(key, rules.players, "each key of given");
        const std::string name = name_of_place(place, rules.players);
        const auto* text = conditions.as<std::string>();
        if (text == nullptr) {
            throw InvalidDeal(
                words("the conditions for ", name, " must be text, not ", shown(conditions)));
        }
        for (const std::string_view part : split(*text, ",\n")) {
            const std::string_view typed = trimmed(part);
            if (typed.empty()) continue;
            if (clauses.size() == most_clauses) throw InvalidDeal("given has at most 100 clauses");
            clauses.push_back(at(words("cannot read ", name, "'s ", shown(typed)),
                                 [&] { return read_clause(place, typed, rules); }));
        }
    }
    std::ranges::stable_sort(clauses, {}, &Clause::place);
    return clauses;
}

Value write_clauses(Clauses clauses) {
    Value given;
    for (const Clause& clause : clauses) {
        const std::string key = clause.place == widow_place ? "widow" : word(clause.place);
        const auto* before = given[key].as<std::string>();
        given.set(key, before != nullptr ? words(*before, ", ", clause.text) : clause.text);
    }
    return given;
}

std::string clauses_in_words(Clauses clauses, int players) {
    std::string text;
    const Clause* last = nullptr;
    for (const Clause& clause : clauses) {
        if (last == nullptr || last->place != clause.place) {
            text += words(last != nullptr ? "; " : "", name_of_place(clause.place, players), ": ");
        } else {  // Whoever typed "not AS, KS" may have meant neither.
            const bool is_of_cards = clause.demand.required != 0 && !is_pattern(clause.text);
            text += is_of_cards && is_denial(last->text) ? ", but holds " : ", ";
        }
        text += clause.text;
        last = &clause;
    }
    return text;
}

Demands demands_of(Clauses clauses) {
    Demands demands;
    for (const Clause& clause : clauses) {
        Demand& own = demands[clause.place];
        own.allowed &= clause.demand.allowed;
        own.required |= clause.demand.required;
        for (int suit = 0; suit < suit_count; ++suit) {
            own.shortest[suit] = std::max(own.shortest[suit], clause.demand.shortest[suit]);
            own.longest[suit] = std::min(own.longest[suit], clause.demand.longest[suit]);
        }
    }
    return demands;
}

void refuse_clauses(Clauses clauses, const Rules& rules, std::string_view where,
                    const std::function<bool(Clauses)>& can_be_met) {
    std::size_t size = 1;
    while (size < clauses.size() && can_be_met(clauses.first(size))) ++size;
    std::vector<Clause> clash(clauses.begin(), clauses.begin() + static_cast<std::ptrdiff_t>(size));
    for (std::size_t place = size - 1; place-- > 0;) {
        std::vector<Clause> without = clash;
        without.erase(without.begin() + static_cast<std::ptrdiff_t>(place));
        if (!can_be_met(without)) clash = without;
    }
    const Clause last = clash.back();
    clash.pop_back();
    Texts others;
    for (const Clause& clause : clash) others.push_back(quoted(clause, rules.players));
    std::string reason = others.empty() ? "" : " together with " + with_and(others);
    if (others.empty() && last.demand.shortest == last.demand.longest)
        reason = ": that is " +
                 card_count(std::reduce(last.demand.longest.begin(), last.demand.longest.end()));
    if (const Cards strays = last.demand.required & ~rules.pack; strays != 0)
        reason = ": this game's pack lacks " + card_names(rules, strays);
    if (last.place == widow_place && rules.widow_size == 0) reason = ": this game has no widow";
    throw InvalidDeal(words("no deal", where, " meets ", quoted(last, rules.players), reason),
                      "no-such-deal");
}

}  // namespace heartless
