// The calls that take deals from records or plain text, and give them back as files.
#include <algorithm>

#include "calls/calls.hpp"
#include "calls/plain_deals.hpp"
#include "calls/strict_record.hpp"
#include "game/labels.hpp"
#include "game/options.hpp"
#include "game/record_parts.hpp"
#include "game/titles.hpp"
#include "game/totals.hpp"
#include "game/view.hpp"
#include "heartless/claims.hpp"
#include "heartless/drawing.hpp"

namespace heartless::api::calls {
namespace {

// The request's game and house rules are for a deal that names no game.
Value with_usual_rules(Value record, const Request& request) {
    if (record.has("game")) return record;
    record.set("game", request["game"].is_null() ? Value("hearts") : request["game"]);
    if (request["options"].is_null()) return record;
    Value options = strict_options(request["options"]);
    if (!is_view(record)) options.erase("players");  // A whole deal tells that itself.
    const Value& own = record["options"];
    if (!own.is_null() && own.as<Value::Object>() == nullptr) return record;
    if (!own.is_null()) {
        read_options(own);  // So there are only a few.
        for (const auto& [name, value] : *own.as<Value::Object>()) options.set(name, value);
    }
    return record.set("options", options);
}

// A hand that is given alone is taken as just dealt, before the game's first pass.
void add_view(Value record, Value& entry) {
    const Rules rules = stated_rules(record);
    const Value besides = Value(record).erase("hand").erase("seat").erase("game").erase("options");
    if (besides == Value::Object()) record.set("passing", true);
    if (record.has("hand") && !record.has("seat")) record.set("seat", usual_seat(rules));
    const View view = View::from_record(record);
    const Value notes =
        Value::Object{{"notes", "Only one hand was given, so the others are made up."}};
    entry.set("record",
              view.sample(0).to_record().set("side", Side{view.seat()}).set("meta", notes));
    entry.set("totals", list_if_any(view.totals())).set("seat", view.seat());
    entry.set("view", view.to_record());
    const MatchHistory& history = view.core().knowledge().history;
    if (record.has("earlier") || record.has("deals_left"))
        entry.set("history", write_history(history));
}

// The cards where the record put them, so that a page can show them, and what is amiss.
Value draft_of(Value record) {
    const auto* hands = record["hands"].as<Value::List>();
    if (hands == nullptr) return {};
    const auto piles = [&](std::string_view key) {
        Value::List named;
        if (const auto* given = record[key].as<Value::List>()) {
            for (const Value& cards : *given) named.emplace_back(names_in_order(read_cards(cards)));
        }
        return named;
    };
    const Rules rules =
        Rules::read(record["game"], Value(record["options"]).set("players", hands->size()));
    record.set("game", rules.game()).set("options", rules.options());
    record.set("hands", piles("hands")).set("taken", piles("taken"));
    for (const std::string_view key : {"leader", "dealer", "capot"})
        record.set(key, seat_number(record[key]));
    return record.set("widow", names_in_order(read_cards(record["widow"])));
}

class DealLister {
public:
    explicit DealLister(const Request& request) : request_(&request) {}

    Value entry_of(const PlainDeal& deal) {
        Value entry =
            Value::Object{{"line", deal.line}, {"record", {}}, {"totals", {}}, {"history", {}},
                          {"seat", {}},        {"view", {}},   {"error", {}},  {"draft", {}}};
        Value record;
        try {
            record = with_usual_rules(strict_record(deal.record), *request_);
            if (is_view(record)) {
                add_view(record, entry);
            } else {
                add_deal(record, deal.record, entry);
            }
        } catch (const Error& error) {
            entry.set("error", to_value(error));
            // The hands of a match's deal may be a secret.
            if (!record.has("match")) succeeds([&] { entry.set("draft", draft_of(record)); });
        }
        return entry;
    }

private:
    void add_deal(Value record, const Value& with_labels, Value& entry) {
        if (!record.has("leader")) record.set("leader", (*request_)["leader"]);
        const State state = State::from_record(record, claim);
        check_turn_label(with_labels, state);
        const std::optional<MatchStanding> standing = follower_.follow(record, claim);
        check_not_being_played(record, state);
        entry.set("record", state.to_record());
        if (standing)
            entry.set("totals", standing->totals)
                .set("history", write_history(follower_.history()));
    }

    const Request* request_;
    MatchFollower follower_;
};

std::vector<PlainDeal> deals_given(const Request& request) {
    const auto* text = request["text"].as<std::string>();
    const auto* records = request["records"].as<Value::List>();
    if (text != nullptr && request["records"].is_null())
        return plain_deals(*text, most_deals_read + 1);
    if (records == nullptr || !request["text"].is_null())
        throw BadParameter("give either a text, or a list of records");
    std::vector<PlainDeal> deals;
    for (const Value& record : *records) {
        if (deals.size() > most_deals_read) break;
        deals.push_back({static_cast<int>(deals.size()) + 1, record});
    }
    return deals;
}

}  // namespace

Value list_deals(const Request& request) {
    const std::vector<PlainDeal> deals = deals_given(request);
    if (deals.empty()) throw InvalidDeal("there is no deal in it");
    DealLister lister(request);
    Value::List entries;
    for (const PlainDeal& deal : std::span(deals).first(std::min(deals.size(), most_deals_read))) {
        check_not_stopped(request.limits());
        entries.push_back(lister.entry_of(deal));
    }
    return Value::Object{{"deals", entries}, {"is_complete", deals.size() <= most_deals_read}};
}

Value write_deal(const Request& request) {
    const State state = request.deal();
    const Value& format = request["format"];
    if (format == Value("svg")) return Value::Object{{"text", picture({state})}};
    if (!format.is_null() && format != Value("json")) {
        throw BadParameter(words("format must be json or svg, not ", shown(format),
                                 ": `heartless show` also writes CSV and PBN"));
    }
    Value record = with_labels_of(request["record"], state.to_record());
    if (request["record"].has("match")) record.set("match", request["record"]["match"]);
    return Value::Object{{"text", json_text(record) + "\n"}};
}

}  // namespace heartless::api::calls
