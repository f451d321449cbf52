#include "calls/request.hpp"

#include <algorithm>
#include <charconv>
#include <random>

#include "calls/strict_record.hpp"
#include "game/labels.hpp"
#include "game/record_parts.hpp"
#include "game/totals.hpp"
#include "heartless/analysis.hpp"
#include "heartless/claims.hpp"
#include "heartless/reports.hpp"

namespace heartless::api::calls {

namespace {

constexpr std::size_t longest_side = 100;

}  // namespace

Rules Request::rules() const {
    return Rules::read(parameters.has("game") ? parameters["game"] : Value("hearts"),
                       strict_options(parameters["options"]));
}

Conditions Request::conditions() const {
    return Conditions::read(rules(), parameters["given"], parameters["cards_each"]);
}

State Request::deal() const {
    if (is_view(parameters["record"]))
        throw InvalidDeal("this call needs every hand, and the record is one seat's view");
    const State state = State::from_record(strict_record(parameters["record"]), claim);
    check_turn_label(parameters["record"], state);
    Options no_slams;
    no_slams.slam = Slam::none;
    return flag("slams", true) ? state : state.with_rules(state.rules().with(no_slams));
}

View Request::view() const {
    if (is_view(parameters["record"])) {
        if (!parameters.has("seat") && !parameters.has("totals") && !parameters.has("history"))
            return View::from_record(strict_record(parameters["record"]));
        throw InvalidQuestion(
            "a view has its own seat, totals and history: give them in its record");
    }
    const State state = deal();
    const int players = state.rules().players();
    std::optional<Seat> own;
    if (parameters.has("seat")) own = read_seat(parameters["seat"], players, "seat");
    return View(state, own, read_totals(parameters["totals"], players))
        .with_history(history(state.rules()));
}

MatchHistory Request::history(const Rules& rules) const {
    const Value& keys = parameters["history"];
    if (keys.is_null()) return {};
    if (keys.as<Value::Object>() == nullptr)
        throw InvalidDeal("history must be an object, not " + shown(keys));
    check_keys(keys, std::to_array<std::string_view>({"earlier", "deals_left"}), "history");
    return read_history(keys, rules.core());
}

std::optional<Seat> Request::seat(const Rules& rules) const {
    if (!parameters.has("seat")) return std::nullopt;
    return read_seat<InvalidQuestion>(parameters["seat"], rules.players(), "seat");
}

Cards Request::cards() const {
    return at<IllegalMove>("cards", [&] { return plain_cards(parameters["cards"]); });
}

Value Request::seats(std::string_view key) const {
    if (parameters[key].as<std::int64_t>() != nullptr) return Value::List(1, parameters[key]);
    const auto* text = parameters[key].as<std::string>();
    if (text == nullptr || *text == "all" || text->size() > longest_side) return parameters[key];
    Value::List named;
    for (const std::string_view name : split(*text, " ,")) {
        const bool are_initials = plain(name).find_first_not_of("nesw") == std::string::npos;
        for (std::size_t at = 0, size = are_initials ? 1 : name.size(); at < name.size();
             at += size)
            named.emplace_back(name.substr(at, size));
    }
    return named;
}

bool Request::flag(std::string_view key, bool usual) const {
    return parameters.has(key) ? read_flag<BadParameter>(parameters[key], key) : usual;
}

int Request::samples(int usual) const {
    if (!parameters.has("samples")) return usual;
    return read_number<BadParameter>(parameters["samples"], "samples", least_review_samples,
                                     most_call_samples);
}

Level Request::level(Level usual) const {
    if (!parameters.has("level")) return usual;
    const auto* name = parameters["level"].as<std::string>();
    return level_named(name != nullptr ? *name : shown(parameters["level"]));
}

Seconds Request::time_limit(Seconds usual) const {
    const Value& limit = parameters["time_limit"];
    const auto* seconds = limit.as<double>();
    if (seconds != nullptr && *seconds >= 0 && *seconds <= most_call_seconds) return *seconds;
    const auto* whole = limit.as<std::int64_t>();
    if (whole != nullptr && *whole >= 0 && *whole <= most_call_seconds) return *whole;
    if (limit.is_null()) return usual;
    throw BadParameter(
        words("time_limit must be from 0 to ", most_call_seconds, " seconds, not ", shown(limit)));
}

std::optional<std::uint64_t> Request::seed() const {
    const Value& value = parameters["seed"];
    if (value.is_null()) return std::nullopt;
    const auto* text = value.as<std::string>();
    const std::string digits = text != nullptr ? *text : shown(value);
    const char* const last = digits.data() + digits.size();
    std::uint64_t seed = 0;
    const auto [end, fault] = std::from_chars(digits.data(), last, seed);
    if (fault == std::errc() && end == last) return seed;
    throw BadParameter("seed must be a whole number from 0 to 2**64 - 1, not " + shown(value));
}

std::uint64_t Request::seed_or_random() const {
    if (const auto chosen = seed()) return *chosen;
    std::random_device source;
    return std::uniform_int_distribution<std::uint64_t>()(source);
}

Value advice_reply(const View& view, const std::vector<Advice>& advice) {
    return to_value(view, advice).set("page", advice_page(view, advice));
}

void check_not_stopped(const Limits& limits) {
    if (limits.interrupted && limits.interrupted()) throw Error("the call was stopped", "stopped");
}

void check_not_being_played(const Value& record, const State& state) {
    if (is_being_played(record, state)) throw Error("this deal of the match is still being played");
}

Texts names_in_order(const std::vector<Move>& moves) {
    Texts names(moves.size());
    std::ranges::transform(moves, names.begin(), [](Move move) { return name_of(move); });
    return names;
}

}  // namespace heartless::api::calls
