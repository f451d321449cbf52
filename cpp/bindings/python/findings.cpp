#include "bindings/python/findings.hpp"

#include <algorithm>

namespace heartless::bindings {
namespace mirrors {
namespace {

using api::Bounds, api::Breakdown, api::Choice, api::Decision, api::Example, api::Forecast,
    api::Reason, api::Review, api::SideSummary, api::Summary;

template <typename T, typename Of>
concept Is = std::same_as<std::remove_const_t<T>, Of>;

// Each calls `visit` with the name of the Python class, and the members in the order of its fields.
// A `state` comes before them, and is left out here.

auto fields_of(Is<Bounds> auto& it, auto visit) { return visit("Bounds", it.low, it.high); }

auto fields_of(Is<SideSummary> auto& it, auto visit) {
    return visit("SideSummary", it.seats, it.score, it.line, it.slam_maker, it.without_slams,
                 it.can_slam, it.can_duck);
}

auto fields_of(Is<Summary> auto& it, auto visit) {
    return visit("Summary", it.sides, it.cards, it.cards_side, it.asks_slam, it.card_to_duck,
                 it.is_complete);
}

auto fields_of(Is<Choice> auto& it, auto visit) {
    return visit("Choice", it.moves, it.expected, it.error, it.value, it.chances, it.takes, it.cost,
                 it.cost_error, it.reasons);
}

auto fields_of(Is<Decision> auto& it, auto visit) {
    return visit("Decision", it.seat, it.played, it.shares, it.known_cost, it.known_error, it.best,
                 it.open_cost, it.better, it.choices);
}

auto fields_of(Is<Review> auto& it, auto visit) {
    return visit("Review", it.decisions, it.label, it.totals, it.number, it.deals_left,
                 it.breakdowns);
}

auto fields_of(Is<Breakdown> auto& it, auto visit) {
    return visit("Breakdown", it.seat, it.dealt, it.skill, it.luck);
}

auto fields_of(Is<Forecast> auto& it, auto visit) {
    return visit("Forecast", it.expected, it.cards);
}

auto fields_of(Is<Reason> auto& it, auto visit) {
    return visit("Reason", it.code, it.points, it.text, it.card, it.example);
}

auto fields_of(Is<Example> auto& it, auto visit) {
    return visit("Example", it.hands, it.widow, it.tricks, it.scores, it.best_scores);
}

auto fields_of(Is<api::Trick> auto& it, auto visit) {
    return visit("Trick", it.leader, it.cards, it.winner);
}

constexpr std::array<std::pair<const char*, double api::Chances::*>, 4> named_chances{
    {{"queen", &api::Chances::queen},
     {"slam", &api::Chances::slam},
     {"slam_against", &api::Chances::slam_against},
     {"match", &api::Chances::match}}};

// Advice must not wait for `heartless.analysis` to load.
py::object class_named(const char* name) {
    const py::dict first = py::module_::import("heartless").attr("__dict__");
    if (first.contains(name)) return first[name];
    return py::module_::import("heartless.analysis").attr(name);
}

template <typename T>
concept Optional = requires(T maybe) { maybe.has_value(); };

// A dict in Python.
template <typename T>
concept ByCard =
    OneOf<T, std::vector<api::CardChance>, decltype(Summary::cards), decltype(Forecast::cards)>;

template <typename T>
concept Mirrored = OneOf<T, Bounds, SideSummary, Summary, Choice, Decision, Review, Breakdown,
                         Forecast, Reason, Example, api::Trick>;

template <typename T>
concept WithState = OneOf<T, Summary, Decision, Review>;

// Python has the view itself, where there is one, in the place of its example.
template <WithState T>
py::object python_state(const T& value) {
    const py::object wrap = py::module_::import("heartless._game.wrapping").attr("wrap");
    if constexpr (!Is<T, Summary>) {
        if (value.view) return wrap(*value.view);
    }
    return wrap(value.state);
}

template <typename T>
py::object to_python(const T& value) {
    if constexpr (WithState<T>) {
        return fields_of(value, [&](const char* name, const auto&... members) -> py::object {
            return class_named(name)(python_state(value), to_python(members)...);
        });
    } else if constexpr (Mirrored<T>) {
        return fields_of(value, [](const char* name, const auto&... members) -> py::object {
            return class_named(name)(to_python(members)...);
        });
    } else if constexpr (Optional<T>) {
        return value ? to_python(*value) : py::none();
    } else if constexpr (Is<T, Move>) {
        return py::reinterpret_steal<py::object>(new_card(value));
    } else if constexpr (Is<T, std::string>) {
        return py::str(value);
    } else if constexpr (Is<T, api::PassShare>) {
        return py::make_tuple(value.receiver, value.size);
    } else if constexpr (Is<T, api::Chances>) {
        py::dict chances;
        for (const auto& [name, member] : named_chances) chances[name] = value.*member;
        return chances;
    } else if constexpr (ByCard<T>) {
        py::dict by_card;
        for (const auto& [card, figure] : value) by_card[to_python(card)] = to_python(figure);
        return by_card;
    } else if constexpr (std::ranges::range<T>) {
        py::tuple items(value.size());
        for (std::size_t i = 0; i < value.size(); ++i) items[i] = to_python(value[i]);
        return items;
    } else {
        return py::cast(value);
    }
}

template <typename T>
T from_python(py::handle source);

// Those with a state have no default.
template <Mirrored T>
T blank(py::handle source) {
    if constexpr (Is<T, Summary>) {
        return {from_python<api::State>(source.attr("state"))};
    } else if constexpr (WithState<T>) {
        const py::object given = source.attr("state");
        std::optional<api::View> view;
        if (py::isinstance<api::View>(given)) view = given.cast<api::View>();
        const api::State state = view ? view->example() : given.cast<api::State>();
        if constexpr (Is<T, Decision>) {
            return {{.state = state, .view = view}};
        } else {
            return {.state = state, .view = view};
        }
    } else {
        return {};
    }
}

template <Mirrored T>
T from_fields(py::handle source) {
    T value = blank<T>(source);
    fields_of(value, [&]<typename... Members>(const char* name, Members&... members) {
        const py::tuple fields = class_named(name).attr("__match_args__");
        auto field = fields.begin() + (WithState<T> ? 1 : 0);
        ((members = from_python<Members>(source.attr(*field++))), ...);
    });
    return value;
}

template <typename T>
T from_python(py::handle source) {
    if constexpr (Mirrored<T>) {
        return from_fields<T>(source);
    } else if constexpr (Optional<T>) {
        return source.is_none() ? T() : T(from_python<typename T::value_type>(source));
    } else if constexpr (Is<T, Move>) {
        return read_move(source.ptr());
    } else if constexpr (Is<T, std::string>) {  // It may hold half a surrogate pair.
        return py::bytes(py::str(source).attr("encode")("utf-8", "surrogatepass"));
    } else if constexpr (Is<T, api::PassShare>) {
        return {from_python<int>(source[py::int_(0)]), from_python<int>(source[py::int_(1)])};
    } else if constexpr (Is<T, api::Chances>) {
        T chances;
        for (const auto& [name, member] : named_chances) {
            chances.*member = from_python<double>(source[name]);
        }
        return chances;
    } else if constexpr (ByCard<T>) {
        T by_card;
        for (const py::handle card : source) {
            by_card.insert(by_card.end(),
                           {from_python<Move>(card),
                            from_python<typename T::value_type::second_type>(source[card])});
        }
        return by_card;
    } else if constexpr (std::ranges::range<T>) {
        T items;
        if (source.is_none()) return items;
        for (const py::handle item : source) {
            items.push_back(from_python<typename T::value_type>(item));
        }
        return items;
    } else {
        return source.cast<T>();
    }
}

Value readable(const Value& value) {
    if (const auto* items = value.as<Value::List>()) {
        Value::List list(items->size());
        std::ranges::transform(*items, list.begin(), readable);
        return list;
    }
    if (const auto* members = value.as<Value::Object>()) {
        Value::Object object = *members;
        for (Value::Member& member : object) member.value = readable(member.value);
        return object;
    }
    if (value.as<Value::Foreign>() == nullptr) return value;
    const py::object object = from_value(value);
    return py::isinstance<py::str>(object) ? from_python<std::string>(object) : to_value(object);
}

// Only the solver's part of a decision changes.
bool says_the_same(const Decision& a, const Decision& b) {
    const auto solved = [](const Choice& choice) { return std::tie(choice.moves, choice.value); };
    return a.open_cost == b.open_cost && a.better == b.better &&
           std::ranges::equal(a.choices, b.choices, {}, solved, solved);
}

}  // namespace
}  // namespace mirrors

py::object python_summary(const api::Summary& summary) { return mirrors::to_python(summary); }

py::object python_decision(const api::Decision& decision) { return mirrors::to_python(decision); }
py::object python_forecast(const api::Forecast& forecast) { return mirrors::to_python(forecast); }

py::typing::Tuple<Value, py::ellipsis> python_reasons(const std::vector<api::Reason>& reasons) {
    return mirrors::to_python(reasons);
}

py::object ReviewConverter::operator()(const api::Review& review) {
    using mirrors::to_python;
    for (std::size_t i = 0; i < review.decisions.size(); ++i) {
        const api::Decision& decision = review.decisions[i];
        if (i == last_.size()) {
            converted_.push_back(to_python(decision));
            last_.push_back(decision);
        } else if (!mirrors::says_the_same(last_[i], decision)) {
            converted_[i] = to_python(decision);
            last_[i] = decision;
        }
    }
    return mirrors::class_named("Review")(
        mirrors::python_state(review), py::tuple(py::cast(converted_)),
        py::arg("totals") = review.totals.empty() ? py::none() : to_python(review.totals),
        py::arg("number") = review.number, py::arg("deals_left") = review.deals_left,
        py::arg("breakdowns") = to_python(review.breakdowns));
}

api::Summary read_summary(py::handle summary) {
    return mirrors::from_python<api::Summary>(summary);
}

api::Decision read_decision(py::handle decision) {
    return mirrors::from_python<api::Decision>(decision);
}

api::Review read_review(py::handle review) {
    auto read = mirrors::from_python<api::Review>(review);
    read.state = with_readable_meta(read.state);
    return read;
}

std::vector<api::Review> read_reviews(py::handle reviews) {
    std::vector<api::Review> read;
    for (const py::handle review : reviews) read.push_back(read_review(review));
    return read;
}

api::State with_readable_meta(const api::State& state) {
    const Value meta = mirrors::readable(state.meta());
    return meta == state.meta() ? state
                                : api::State::from_record(state.to_record().set("meta", meta));
}

}  // namespace heartless::bindings
