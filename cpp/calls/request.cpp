#include "calls/request.hpp"

#include <algorithm>
#include <charconv>
#include <random>

#include "game/record_parts.hpp"
#include "game/totals.hpp"
#include "heartless/claims.hpp"

namespace heartless::api::calls {

Rules Request::rules() const {
    return Rules::read(given.has("game") ? given["game"] : Value("hearts"), given["options"]);
}

bool Request::has_view() const {
    return given["record"].has("hand") && !given["record"].has("hands");
}

State Request::deal() const { return State::from_record(given["record"], claim); }

View Request::view() const {
    if (has_view()) {
        if (!given.has("seat") && !given.has("totals") && !given.has("history"))
            return View::from_record(given["record"]);
        throw InvalidQuestion(
            "a view has its own seat, totals and history: give them in its record");
    }
    const State state = deal();
    const int players = state.rules().players();
    std::optional<Seat> own;
    if (given.has("seat")) own = read_seat(given["seat"], players, "seat");
    return View(state, own, read_totals(given["totals"], players))
        .with_history(history(state.rules()));
}

MatchHistory Request::history(const Rules& rules) const {
    const Value& keys = given["history"];
    if (keys.is_null()) return {};
    if (keys.as<Value::Object>() == nullptr)
        throw InvalidDeal("history must be an object, not " + shown(keys));
    check_keys(keys, std::to_array<std::string_view>({"earlier", "deals_left"}), "history");
    return read_history(keys, rules.core());
}

std::optional<Seat> Request::seat(const Rules& rules) const {
    if (!given.has("seat")) return std::nullopt;
    return read_seat<InvalidQuestion>(given["seat"], rules.players(), "seat");
}

Level Request::level(Level usual) const {
    if (!given.has("level")) return usual;
    const auto* name = given["level"].as<std::string>();
    return level_named(name != nullptr ? *name : shown(given["level"]));
}

Seconds Request::time_limit(Seconds usual) const {
    const Value& limit = given["time_limit"];
    if (const auto* seconds = limit.as<double>()) return *seconds;
    return limit.is_null() ? usual : read_number<InvalidQuestion>(limit, "time_limit", 0);
}

std::optional<std::uint64_t> Request::seed() const {
    const Value& value = given["seed"];
    if (value.is_null()) return std::nullopt;
    const auto* text = value.as<std::string>();
    const std::string digits = text != nullptr ? *text : shown(value);
    const char* const last = digits.data() + digits.size();
    std::uint64_t seed = 0;
    const auto [end, fault] = std::from_chars(digits.data(), last, seed);
    if (fault == std::errc() && end == last) return seed;
    throw Error("seed must be a whole number from 0 to 2**64 - 1, not " + shown(value));
}

std::uint64_t Request::seed_or_random() const {
    if (const auto chosen = seed()) return *chosen;
    std::random_device source;
    return std::uniform_int_distribution<std::uint64_t>()(source);
}

Texts names_in_order(const std::vector<Move>& moves) {
    Texts names(moves.size());
    std::ranges::transform(moves, names.begin(), [](Move move) { return name_of(move); });
    return names;
}

}  // namespace heartless::api::calls
