#include "game/record_parts.hpp"

#include <algorithm>

#include "game/api.hpp"
#include "game/options.hpp"

namespace heartless {
namespace {

Value game_of(const Value& record) { return record.has("game") ? record["game"] : "hearts"; }

api::PassedCards read_listed_pass(const Value& entry, int players, std::string_view form) {
    if (!entry.has("from") || !entry.has("to") || !entry.has("cards")) {
        throw InvalidDeal(words(shown(entry), " is not of the form ", form));
    }
    api::PassedCards pass{read_seat(entry["from"], players, "from"),
                          read_seat(entry["to"], players, "to"), read_cards(entry["cards"])};
    pass.size = entry.has("size") ? read_number(entry["size"], "size", 0)
                                  : static_cast<int>(pass.cards.size());
    return pass;
}

}  // namespace

void check_version(const Value& record) {
    if (record.as<Value::Object>() == nullptr) {
        throw InvalidDeal("a record must be a JSON object, not " + shown(record));
    }
    const int version = record.has("version") ? read_number(record["version"], "version", 1) : 1;
    if (version > record_version) {
        throw InvalidDeal(
            words("this record is version ", version, ": upgrade heartless to read it"),
            "newer-format");
    }
}

void check_keys(const Value& record, Names known, std::string_view whose) {
    for (const auto& [key, value] : *record.as<Value::Object>()) {
        if (!value.is_null() && std::ranges::count(known, key) == 0) {
            throw InvalidDeal(words(whose, " has no key ", shown(key), ": ", hint(key, known)));
        }
    }
}

api::Rules stated_rules(const Value& record) {
    return api::Rules::read(game_of(record), record["options"]);
}

std::vector<api::Rules> tables_of_log(const Value& record) {
    if (!record.has("plays")) throw InvalidDeal("the record has no hands");
    const api::Cards plays = at("plays", [&] { return read_cards(record["plays"]); });
    const Options options = read_options(record["options"]);
    if (options.players) return {stated_rules(record)};
    return tables_for(game_of(record), write_options(options), plays);
}

api::Rules rules_of_record(const Value& record) {
    if (!record.has("hands")) return tables_of_log(record).front();
    Options options = read_options(record["options"]);
    const auto* hands = record["hands"].as<Value::List>();
    if (hands == nullptr) {
        throw InvalidDeal("hands must be a list with one hand a seat, not " +
                          shown(record["hands"]));
    }
    const int seats = static_cast<int>(hands->size());
    options.players = options.players.value_or(seats);
    const api::Rules rules = api::Rules::read(game_of(record), write_options(options));
    if (rules.players() != seats) {
        throw InvalidDeal(words("there are ", seats, " hands for ", rules.players(), " players"));
    }
    return rules;
}

std::optional<Seat> seat_in(const Value& record, std::string_view key, int players) {
    return read_seat_if_any(record[key], players, key);
}

Seat dealer_in(const Value& record, const Rules& rules, bool is_ending) {
    const auto dealer = seat_in(record, "dealer", rules.players);
    const auto leader = seat_in(record, "leader", rules.players);
    if (dealer) return *dealer;
    if (leader && !is_ending && rules.opening == Opening::eldest) {
        return seat_after(*leader, rules.players, rules.players - 1);
    }
    return rules.players - 1;
}

PerSeat<Cards> taken_in(const Value& record, const Rules& rules) {
    PerSeat<Cards> taken{};
    if (!record.has("taken")) return taken;
    const auto* piles = record["taken"].as<Value::List>();
    if (piles == nullptr || std::ssize(*piles) != rules.players) {
        throw InvalidDeal(words("taken must list cards for each of ", rules.players, " seats"));
    }
    for (Seat seat = 0; seat < rules.players; ++seat) {
        const std::string place = "taken by " + seat_name(seat, rules.players);
        taken[seat] = rules.to_cards(read_card_set((*piles)[seat], place));
    }
    return taken;
}

Ending ending_in(const Value& record, const Rules& rules) {
    return {read_seat(record["leader"], rules.players, "leader"),
            !record.has("broken") || read_flag(record["broken"], "broken"),
            taken_in(record, rules)};
}

Value write_taken(const Rules& rules, const PerSeat<Cards>& taken) {
    if (taken == PerSeat<Cards>{}) return {};
    Value::List piles;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        piles.emplace_back(api::names_of(api::listed(rules.to_moves(taken[seat]))));
    }
    return piles;
}

Pass read_passing(const Value& passing, const Rules& rules) {
    if (passing.is_null() || passing == false) return {};
    if (passing == true) return rules.passing.front();
    return at<InvalidRules>("passing",
                            [&] { return checked_pass(rules, api::read_pass(passing)); });
}

std::vector<api::PassedCards> read_passes(const Value& passes, int players) {
    constexpr std::string_view form = R"({"from": 0, "to": 1, "cards": "QS AS KS"})";
    if (passes.is_null()) return {};
    const auto* entries = passes.as<Value::List>();
    if (entries == nullptr) {
        throw InvalidDeal(words("passes must be a list of ", form, ", not ", shown(passes)));
    }
    std::vector<api::PassedCards> read;
    for (const Value& entry : *entries) {
        read.push_back(at("pass " + std::to_string(read.size() + 1),
                          [&] { return read_listed_pass(entry, players, form); }));
    }
    return read;
}

Value::List write_passes(const std::vector<api::PassedCards>& passes, bool with_sizes) {
    Value::List entries;
    for (const auto& [giver, receiver, cards, size] : passes) {
        Value entry =
            Value::Object{{"from", giver}, {"to", receiver}, {"cards", api::names_of(cards)}};
        if (with_sizes && std::ssize(cards) < size) entry.set("size", size);
        if (entry.has("size") || !cards.empty()) entries.push_back(std::move(entry));
    }
    return entries;
}

Value text_if_any(const api::Cards& cards) {
    return cards.empty() ? Value() : api::names_of(cards);
}

Value without_blanks(Value::Object members) {
    std::erase_if(members, [](const Value::Member& member) { return member.value.is_null(); });
    return members;
}

}  // namespace heartless
