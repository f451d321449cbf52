// A View never changes, so it is safe to read while the GIL is released.
#include "bot/bot.hpp"

#include <pybind11/native_enum.h>

#include <algorithm>
#include <tuple>

#include "bindings/python/bindings.hpp"
#include "bindings/python/long_call.hpp"
#include "bot/weights.hpp"
#include "game/match_parts.hpp"
#include "game/words.hpp"

namespace heartless::bindings {
namespace {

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
    module.def(
        "leads_if_others_pay",
        [](const api::Match& match, Seat seat) {
            const Scores totals = sheet_of(match.standing_after(Slam::others)).totals;
            return has_seat(seats_ahead(match.rules().core(), totals), seat);
        },
        py::arg("match"), py::arg("seat"));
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
