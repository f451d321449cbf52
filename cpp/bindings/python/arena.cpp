// The arena of bots, and the parts of it with which Python seats its own players.
#include "heartless/arena.hpp"

#include <pybind11/numpy.h>

#include "arena/schedule.hpp"
#include "bindings/python/long_call.hpp"
#include "bindings/python/values.hpp"

namespace heartless::bindings {
namespace {

// Whatever is given is converted, row after row.
template <typename T>
using Table = py::array_t<T, py::array::c_style | py::array::forcecast>;

using EstimateTuple = std::tuple<double, double, double>;

EstimateTuple to_tuple(const api::Estimate& estimate) {
    return {estimate.mean, estimate.low, estimate.high};
}

std::vector<double> play_bots(const std::vector<api::Bot>& bots, const api::Rules& rules, int deals,
                              std::uint64_t seed, bool duplicate, int threads,
                              const std::optional<py::function>& progress) {
    unpack_weights();
    return without_gil([&](WithoutGil& released) {
        api::ArenaOptions options{deals, seed, duplicate, threads};
        options.interrupted = [&] { return released.must_stop(); };
        if (progress) options.progress = [&](int done) { released.call(*progress, done); };
        return api::arena({bots.begin(), bots.end()}, rules, options).scores();
    });
}

// Of shape (deals, tables, seats).
py::array_t<int> seating(const Schedule& schedule, std::size_t first, std::size_t count) {
    return py::array_t<int>({count, schedule.tables(), schedule.seats()},
                            schedule.seating(first, count).data());
}

std::vector<double> mean_scores(const Schedule& schedule, std::size_t first,
                                const Table<int>& scores) {
    return schedule.mean_scores(first, {scores.data(), static_cast<std::size_t>(scores.size())});
}

std::vector<double> play_in_turn(const Schedule& schedule, std::size_t deal,
                                 const std::vector<py::function>& players) {
    std::vector<api::Chooser> choosers;
    choosers.reserve(players.size());
    for (const py::function& player : players)
        choosers.emplace_back([&](const api::View& view) { return player(view).cast<Move>(); });
    return schedule.play_in_turn(deal, choosers);
}

api::Standings standings_of(const Table<double>& scores) {
    if (scores.ndim() != 2) throw InvalidQuestion("scores must have shape (deals, players)");
    return {static_cast<int>(scores.shape(1)), {scores.data(), scores.data() + scores.size()}};
}

std::vector<EstimateTuple> mean_of_each(const Table<double>& scores) {
    std::vector<EstimateTuple> tuples;
    for (const api::Estimate& mean : standings_of(scores).means()) tuples.push_back(to_tuple(mean));
    return tuples;
}

EstimateTuple difference(const Table<double>& scores, const Value& player, const Value& other) {
    const api::Standings standings = standings_of(scores);
    const int own = read_player(player, "player", standings.players());
    if (other.is_null()) return to_tuple(standings.difference(own));
    return to_tuple(standings.difference(own, read_player(other, "other", standings.players())));
}

void bind_estimates(py::module_& module) {
    using py::arg;
    module.def(
        "bounded_mean",
        [](const std::vector<std::pair<std::pair<double, double>, std::int64_t>>& counts) {
            std::vector<api::BoundedValues> values;
            values.reserve(counts.size());
            for (const auto& [bounds, count] : counts)
                values.push_back({bounds.first, bounds.second, count});
            const api::BoundedMean mean = api::bounded_mean(values);
            return std::pair(mean.bounds, mean.interval);
        },
        arg("counts"));
    module.def(
        "estimate_of_share",
        [](std::int64_t proven, std::int64_t possible, std::int64_t count) {
            return to_tuple(api::estimate_of_share(proven, possible, count));
        },
        arg("proven"), arg("possible"), arg("count"));
}

}  // namespace

void bind_arena(py::module_& module) {
    using py::arg;
    bind_estimates(module);
    bind_class<Schedule>(module, "Schedule")
        .def(py::init<const api::Rules&, int, std::uint64_t, bool>(), arg("rules"), arg("players"),
             arg("seed"), arg("duplicate"))
        .def("seating", seating, arg("first"), arg("count"))
        .def("mean_scores", mean_scores, arg("first"), arg("scores"))
        .def("play_in_turn", play_in_turn, arg("deal"), arg("players"));
    module.def("arena", play_bots, arg("bots"), arg("rules"), arg("deals"), arg("seed"),
               arg("duplicate"), arg("threads"), arg("progress"));
    module.def("read_deal_count", read_deal_count, arg("deals"));
    module.def("lineup_of", api::lineup_of, arg("rules"), arg("players"));
    module.def("means", mean_of_each, arg("scores"));
    module.def("difference", difference, arg("scores"), arg("player"), arg("other"));
}

}  // namespace heartless::bindings
