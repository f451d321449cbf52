// How Values, cards and phases cross to and from Python.
#pragma once

#include <pybind11/pybind11.h>

#include "bindings/python/bindings.hpp"
#include "heartless/state.hpp"

namespace heartless::bindings {

// Any mapping becomes an object, a tuple a list, and whatever has `__index__` a number; the rest is
// Foreign. Under the key "meta" nothing is converted that would not come back as it was.
Value to_value(py::handle object);
py::object from_value(const Value& value);

// Half of a surrogate pair has no UTF-8, and is spelt out.
std::string as_utf8(py::handle text);

// For a message: as `repr` has it, cut short if it is long.
std::string description_of(py::handle object);

// The argument `earlier`: any iterable of States.
std::vector<api::State> read_earlier_deals(py::handle deals);

// Returned to Python as `heartless.Cards`.
struct AsCards {
    explicit AsCards(Moves bits) : moves(bits) {}
    explicit AsCards(const api::Cards& cards) {
        for (const Move card : cards) moves |= bit(card);
    }

    Moves moves = 0;
};

// Returned as a tuple of `heartless.Card`, in order.
struct AsCardTuple {
    api::Cards cards;
};

inline auto as_tuples(const std::vector<api::Trick>& tricks) {
    std::vector<std::tuple<api::Seat, AsCardTuple, api::Seat>> tuples;
    tuples.reserve(tricks.size());
    for (const auto& [leader, cards, winner] : tricks)
        tuples.emplace_back(leader, AsCardTuple{cards}, winner);
    return tuples;
}

inline auto as_tuples(const std::vector<api::PassedCards>& passes) {
    std::vector<std::tuple<api::Seat, api::Seat, AsCardTuple, int>> tuples;
    tuples.reserve(passes.size());
    for (const auto& [giver, receiver, cards, size] : passes)
        tuples.emplace_back(giver, receiver, AsCardTuple{cards}, size);
    return tuples;
}

}  // namespace heartless::bindings

namespace pybind11::detail {

template <>
struct type_caster<heartless::Value> {
    PYBIND11_TYPE_CASTER(heartless::Value, const_name("typing.Any"));

    bool load(handle source, bool /*convert*/) {
        value = heartless::bindings::to_value(source);
        return true;
    }
    static handle cast(const heartless::Value& source, return_value_policy /*policy*/,
                       handle /*parent*/) {
        return heartless::bindings::from_value(source).release();
    }
};

template <>
struct type_caster<heartless::bindings::AsCards> {
    static constexpr auto name = const_name("heartless.Cards");

    static handle cast(heartless::bindings::AsCards cards, return_value_policy /*policy*/,
                       handle /*parent*/) {
        return heartless::bindings::new_cards(cards.moves);
    }
};

template <>
struct type_caster<heartless::bindings::AsCardTuple> {
    static constexpr auto name = const_name("tuple[heartless.Card, ...]");

    static handle cast(const heartless::bindings::AsCardTuple& listed,
                       return_value_policy /*policy*/, handle /*parent*/) {
        tuple cards(listed.cards.size());
        ssize_t place = 0;
        for (const heartless::Move card : listed.cards) {
            PyTuple_SET_ITEM(cards.ptr(), place++, heartless::bindings::new_card(card));
        }
        return cards.release();
    }
};

template <>
struct type_caster<heartless::api::Phase> {
    static constexpr auto name = const_name("typing.Literal['passing', 'bidding', 'play', 'over']");

    static handle cast(heartless::api::Phase phase, return_value_policy /*policy*/,
                       handle /*parent*/) {
        return str(heartless::api::name_of(phase)).release();
    }
};

}  // namespace pybind11::detail
