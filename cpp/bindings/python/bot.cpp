// A View never changes, so it is safe to read while the GIL is released.
#include "bot/bot.hpp"

#include <pybind11/native_enum.h>

#include <algorithm>
#include <tuple>

#include "batch/observation.hpp"
#include "bindings/python/bindings.hpp"
#include "bindings/python/buffer.hpp"
#include "bindings/python/conversions.hpp"
#include "bindings/python/long_call.hpp"
#include "bot/weights.hpp"
#include "game/sampler.hpp"
#include "game/words.hpp"

namespace heartless::bindings {
namespace {

using Numbers = std::optional<std::vector<int>>;                       // One for each seat.
using MemoryTuple = std::tuple<Moves, Moves, Numbers, Numbers, bool>;  // The fields of Memory.

constexpr std::uint32_t sample_stream = 0x5A3;

std::optional<Scores> numbers_in(const Rules& rules, const Numbers& numbers) {
    return numbers ? std::optional(to_scores(rules, *numbers)) : std::nullopt;
}

Numbers numbers_out(const Rules& rules, const std::optional<Scores>& scores) {
    if (!scores) return std::nullopt;
    return std::vector(scores->begin(), scores->begin() + rules.players);
}

std::optional<MemoryTuple> memory_of(const View& view) {
    const Rules& rules = view.rules();
    const auto& memory = view.knowledge().memory;
    if (!memory) return std::nullopt;
    return MemoryTuple{rules.to_moves(memory->gone), rules.to_moves(memory->widow),
                       numbers_out(rules, memory->points), numbers_out(rules, memory->tricks_won),
                       memory->knows_bids};
}

View with_totals(Knowledge known, const Numbers& totals) {
    known.totals = numbers_in(known.setup.rules, totals);
    return View(std::move(known));
}

State sample(const Sampler& sampler, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index, sample_stream);
    return sampler.state(random);
}

// The arguments are the fields of Knowledge.
View make_view(const Rules& rules, Seat seat, Moves hand, Moves widow, Seat dealer,
               const std::vector<PassTuple>& planned_passes, const std::vector<Moves>& given,
               bool waiting, std::optional<int> declined, std::optional<Seat> capot,
               const std::optional<EndingTuple>& ending, Moves unseen, std::optional<Seat> leader,
               const std::vector<Move>& plays, const Hands& voids,
               std::optional<Seat> first_trick_winner, const std::optional<MemoryTuple>& memory,
               const Numbers& totals) {
    for (const Seat any :
         {seat, dealer, capot.value_or(0), leader.value_or(0), first_trick_winner.value_or(0)}) {
        check_seat(any, rules.players, "seat");
    }
    Hands hands(rules.players);
    hands[seat] = hand;
    Knowledge known;
    known.setup = make_setup(rules, hands, widow, dealer, planned_passes, declined.has_value(),
                             capot, ending);
    check_procedure(rules, known.setup);
    known.seat = seat;
    for (std::size_t planned = 0; planned < planned_passes.size(); ++planned)
        known.given.push_back(rules.to_cards(given.at(planned)));
    known.waiting = waiting;
    known.declined = declined.value_or(0);
    known.leader = leader;
    known.plays = plays;
    known.unseen = rules.to_cards(unseen);
    known.voids = to_core(rules, voids);
    known.first_trick_winner = first_trick_winner;
    if (memory) {
        const auto& [gone, own_widow, points, tricks_won, knows_bids] = *memory;
        known.memory = Memory{rules.to_cards(gone), rules.to_cards(own_widow),
                              numbers_in(rules, points), numbers_in(rules, tricks_won), knows_bids};
    }
    View view = with_totals(std::move(known), totals);
    sample(Sampler(view), 0, 0);  // A State holds the history to every rule.
    return view;
}

// What `make_view` takes between the rules and the totals.
auto facts_in(const View& view) {
    const Knowledge& known = view.knowledge();
    const Setup& setup = known.setup;
    const Rules& rules = view.rules();
    std::vector<Moves> given;
    given.reserve(known.given.size());
    for (const Cards cards : known.given) given.push_back(rules.to_moves(cards));
    return std::tuple(
        known.seat, rules.to_moves(setup.deal.hands[known.seat]), rules.to_moves(setup.deal.widow),
        setup.dealer, to_public(setup.planned_passes), given, known.waiting,
        setup.bidding ? std::optional(known.declined) : std::nullopt, setup.capot, ending_of(setup),
        rules.to_moves(known.unseen),
        seat_or_none(view.phase() >= Phase::play ? view.start().leader : no_seat), known.plays,
        to_public(rules, known.voids), known.first_trick_winner, memory_of(view));
}

void write_observation(const View& view, bool match, py::handle out) {
    const Scores totals = view.knowledge().totals.value_or(Scores{});
    const Buffer<std::uint8_t> flags(out, observation_size(view.rules().players, match));
    observe(view.rules(), view.sight(), match ? &totals : nullptr, flags.data());
}

template <typename Search>
auto within_budget(std::optional<std::int64_t> samples, std::optional<double> seconds,
                   Search search) {
    // The first call holds a lock while it unpacks them. With the GIL held, no fork can catch that.
    bot::fitted_weights();
    return long_call(std::nullopt, [&](const Limits& limits) {
        Watch watch(limits);
        return search(bot::Budget{samples, seconds, [&watch] { return watch.look(); }});
    });
}

Move choose(const View& view, std::uint64_t seed, std::optional<std::int64_t> samples,
            std::optional<double> seconds, bot::Others others) {
    return within_budget(samples, seconds, [&](const bot::Budget& budget) {
        return bot::searched_move(view, seed, budget, others);
    });
}

// Each row has the choice; its expected score, that score's error, its cost and the cost's error;
// its chances; and those of taking each key card.
auto advice_rows(const View& view, std::uint64_t seed, std::optional<std::int64_t> samples,
                 std::optional<double> seconds, const std::vector<bot::Choice>& passes) {
    const auto advise = [&](const bot::Budget& budget) {
        return bot::advise(view, seed, budget, passes);
    };
    std::vector<std::tuple<bot::Choice, std::vector<double>, std::vector<double>,
                           decltype(bot::Chances::takes)>>
        rows;
    for (const bot::Advice& advice : within_budget(samples, seconds, advise)) {
        const bot::Chances& chances = advice.chances;
        rows.emplace_back(
            advice.choice,
            std::vector{advice.expected, advice.error, advice.cost, advice.cost_error},
            std::vector{chances.queen, chances.slam, chances.slam_against, chances.match},
            chances.takes);
    }
    return rows;
}

std::vector<Move> cards_to_locate(const View& view) {
    std::vector<Move> cards;
    for (const Card card : bot::cards_to_locate(view)) cards.push_back(view.rules().to_move(card));
    return cards;
}

// A row for each seat, and then the widow's.
auto belief_rows(const View& view, std::uint64_t seed) {
    const auto chances = bot::beliefs(view, seed);
    std::vector<std::vector<double>> rows;
    for (int place = 0; place < place_count; ++place) {
        if (place < view.rules().players || place == widow_place) {
            rows.emplace_back(chances[place].begin(), chances[place].end());
        }
    }
    return rows;
}

}  // namespace

void bind_bot(py::module_& module) {
    bind_class<View>(module, "View")
        .def_property_readonly("seat", &View::seat)
        .def_property_readonly("phase", &View::phase)
        .def_property_readonly("turn", &View::turn)
        .def_property_readonly("legal_moves", &View::legal_moves)
        .def_property_readonly("hand", [](const View& v) { return v.rules().to_moves(v.hand()); })
        .def_property_readonly("unseen",
                               [](const View& v) { return v.rules().to_moves(v.unseen()); })
        .def_property_readonly("plays", [](const View& v) { return v.knowledge().plays; })
        .def_property_readonly("trick_size", [](const View& v) { return v.position().trick_size; })
        .def_property_readonly("broken", [](const View& v) { return v.position().broken; })
        .def_property_readonly("leader", leader_in<View>)
        .def_property_readonly("tricks", tricks_in<View>)
        .def_property_readonly("scores", scores_in<View>)
        .def("facts", facts_in)
        .def("check_samples_score_alike", check_samples_score_alike)
        .def("observe", write_observation, py::arg("match"), py::arg("out"));
    bind_class<Sampler>(module, "Sampler")
        .def(py::init<const View&>(), py::arg("view"), py::keep_alive<1, 2>())
        .def(
            "sample",
            [](const Sampler& sampler, std::uint64_t seed, std::uint64_t index,
               const api::Rules& rules, const std::optional<std::string>& passing) {
                return api::State(rules, sample(sampler, seed, index),
                                  api::pass_named(passing.value_or("none")));
            },
            py::arg("seed"), py::arg("index"), py::arg("rules"), py::arg("passing"));

    module.def(
        "view_of",
        [](const State& state, Seat seat, const Numbers& totals) {
            return with_totals(knowledge_of(state, seat), totals);
        },
        py::arg("state"), py::arg("seat"), py::arg("totals"));
    module.def("make_view", make_view, py::arg("rules"), py::arg("seat"), py::arg("hand"),
               py::arg("widow"), py::arg("dealer"), py::arg("gifts"), py::arg("given"),
               py::arg("waiting"), py::arg("declined"), py::arg("capot"), py::arg("ending"),
               py::arg("unseen"), py::arg("leader"), py::arg("plays"), py::arg("voids"),
               py::arg("first_trick_winner"), py::arg("memory"), py::arg("totals"));
    py::native_enum<bot::QuickLevel>(module, "QuickLevel", "enum.Enum")
        .value("random", bot::QuickLevel::random)
        .value("simple", bot::QuickLevel::simple)
        .value("beginner", bot::QuickLevel::beginner)
        .value("easy", bot::QuickLevel::easy)
        .finalize();
    py::native_enum<bot::Others>(module, "Others", "enum.Enum")
        .value("strangers", bot::Others::strangers)
        .value("experts", bot::Others::experts)
        .finalize();
    module.def("search_levels", [] {
        const auto told = [](bot::SearchLevel level) {
            return std::pair(level.samples, level.others);
        };
        return std::map<std::string, std::pair<int, bot::Others>>{{"normal", told(bot::normal)},
                                                                  {"strong", told(bot::strong)}};
    });
    module.def("quick_move", bot::quick_move, py::arg("view"), py::arg("level"), py::arg("seed"));
    module.def("searched_move", choose, py::arg("view"), py::arg("seed"), py::arg("samples"),
               py::arg("seconds"), py::arg("others"));
    module.def("advise", advice_rows, py::arg("view"), py::arg("seed"), py::arg("samples"),
               py::arg("seconds"), py::arg("passes"));
    module.def("beliefs", belief_rows, py::arg("view"), py::arg("seed"));
    module.def("cards_to_locate", &bindings::cards_to_locate, py::arg("view"));
    module.def("points_at_stake", bot::points_at_stake, py::arg("rules"));
}

}  // namespace heartless::bindings
