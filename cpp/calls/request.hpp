// A request while it is being answered: its parameters, read and checked, and what it may use.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "game/earlier.hpp"
#include "game/text.hpp"
#include "heartless/bot.hpp"
#include "heartless/conditions.hpp"
#include "heartless/engine.hpp"
#include "heartless/view.hpp"

namespace heartless::api::calls {

struct BadParameter : Error {
    explicit BadParameter(const std::string& message) : Error(message, "invalid-request") {}
};

// A parameter that is left out is null, and each reader says what it then gives.
struct Request {
    const Value& parameters;
    const Listener& listener;
    const EngineOptions& options;
    KeptSolvers& solvers;

    const Value& operator[](std::string_view key) const { return parameters[key]; }

    Rules rules() const;            // From `game` and `options`.
    Conditions conditions() const;  // From those, `given` and `cards_each`.

    // From `record`. Only the second takes a view's, and for a deal's it reads `seat`, `totals` and
    // `history`.
    State deal() const;  // With `slams` false, under rules that have none.
    View view() const;

    MatchHistory history(const Rules& rules) const;
    std::optional<Seat> seat(const Rules& rules) const;
    Cards cards() const;                      // A move, or a whole pass.
    Value seats(std::string_view key) const;  // As a list, from one seat or from text too.
    bool flag(std::string_view key, bool usual) const;
    int samples(int usual) const;
    Level level(Level usual) const;
    Seconds time_limit(Seconds usual) const;

    // A number, or for one too large for JSON its digits.
    std::optional<std::uint64_t> seed() const;
    std::uint64_t seed_or_random() const;

    Limits limits(Seconds seconds = {}) const { return {seconds, listener.interrupted}; }
    bool is_followed() const { return listener.progress && flag("stream", true); }
};

inline constexpr int usual_advice_samples = 2000;

// With the `page` that shows it.
Value advice_reply(const View& view, const std::vector<Advice>& advice);

// Work that is cut short is worse than was asked for, and some must not be passed off as whole.
void check_not_stopped(const Limits& limits);

// The hands of the deal that a saved match has come to are a secret.
void check_not_being_played(const Value& record, const State& state);

Texts names_in_order(const std::vector<Move>& moves);

}  // namespace heartless::api::calls
