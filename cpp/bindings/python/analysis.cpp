// States are copied: another Python thread may move on while the GIL is released.
#include <pybind11/functional.h>
#include <pybind11/typing.h>

#include "analysis/advice_report.hpp"
#include "analysis/agenda.hpp"
#include "analysis/games_report.hpp"
#include "analysis/grades.hpp"
#include "analysis/one_hand.hpp"
#include "analysis/sample_reports.hpp"
#include "analysis/sentences.hpp"
#include "analysis/turns.hpp"
#include "bindings/python/arguments.hpp"
#include "bindings/python/findings.hpp"
#include "bindings/python/long_call.hpp"
#include "game/totals.hpp"
#include "heartless/reports.hpp"

// NOLINTBEGIN(performance-unnecessary-value-param)
namespace heartless::bindings {
namespace {

// The same object, with its type in the stubs.
py::typing::Dict<py::str, py::object> as_dict(const Value& value) { return from_value(value); }

// Returns `work(options)`, and tells `progress`, unless it is None, of what is found on the way.
// `convert` makes a Python object of both.
template <typename Options, typename Work, typename Convert>
py::object analyse(Options options, Work work, Progress progress, Convert convert) {
    return convert(without_gil([&](WithoutGil& released) {
        options.interrupted = [&] { return released.must_stop(); };
        if (progress.function) {
            options.progress = [&](const std::string& doing, const auto& so_far) {
                released.call([&] { progress.function(doing, convert(so_far)); });
            };
        }
        return work(options);
    }));
}

py::object summarize(AskedState state, const Value& side, TimeLimit limit, Threads threads,
                     const Value& memory_mb, Progress progress) {
    unpack_weights();
    return analyse(api::SummaryOptions{read_asked_side(side, state->rules().players()),
                                       limit.seconds, threads.count, read_memory_mb(memory_mb)},
                   std::bind_front(api::summarize, *state), progress, python_summary);
}

py::object review(py::handle deal, const Value& seats, const Value& totals, TimeLimit limit,
                  const Value& samples, std::uint64_t seed, Threads threads, const Value& memory_mb,
                  Progress progress, py::handle earlier) {
    std::optional<api::View> view;
    if (py::isinstance<api::View>(deal)) view = deal.cast<api::View>();
    const api::State state = view ? view->example() : *AskedState::read(deal);
    const int players = state.rules().players();
    api::ReviewOptions options{
        .seats = read_asked_seats(seats, players),
        .totals = read_totals(totals, players),
        .time_limit = limit.seconds,
        .samples = read_number<InvalidQuestion>(samples, "samples", api::least_review_samples),
        .seed = seed,
        .threads = threads.count,
        .memory_mb = read_memory_mb(memory_mb),
        .earlier = earlier.is_none() ? std::nullopt : std::optional(read_earlier_deals(earlier))};
    const auto work = [&](const api::ReviewOptions& how) {
        return view ? api::review(*view, how) : api::review(state, how);
    };
    unpack_weights();
    return analyse(std::move(options), work, progress, ReviewConverter());
}

// For the tests, which bring their own questions and clock. Returns the labels of those left open.
Texts work_through(
    const std::vector<std::pair<std::string, std::function<bool(double)>>>& questions,
    double seconds, const std::function<double()>& clock) {
    api::analysis::Agenda open;
    for (const auto& [label, ask] : questions) open.push_back({label, ask});
    api::analysis::work_through(open, seconds, [](const std::string&) { return true; }, clock);
    Texts labels;
    for (const api::analysis::Question& question : open) labels.push_back(question.label);
    return labels;
}

void bind_findings(py::module_& module) {
    using py::arg;
    namespace analysis = api::analysis;
    module.attr("least_review_samples") = api::least_review_samples;
    module.def("summarize", summarize, arg("state"), arg("side"), arg("time_limit"), arg("threads"),
               arg("memory_mb"), arg("progress"));
    module.def("review", review, arg("deal"), arg("seats"), arg("totals"), arg("time_limit"),
               arg("samples"), arg("seed"), arg("threads"), arg("memory_mb"), arg("progress"),
               arg("earlier"));
    module.def("work_through", work_through, arg("questions"), arg("seconds"), arg("clock"));
    module.def(
        "summary_dict", [](py::object it) { return as_dict(api::to_value(read_summary(it))); },
        arg("summary"));
    module.def(
        "review_dict", [](py::object it) { return as_dict(api::to_value(read_review(it))); },
        arg("review"));
    module.def("trick_number", analysis::trick_number, arg("state"));
    module.def("is_forced", analysis::is_forced, arg("state"));
    module.def("is_mistake", analysis::is_mistake, arg("cost"), arg("error"));
    module.def("is_too_close", analysis::is_too_close, arg("cost"), arg("error"));
    module.def(
        "accuracy", [](py::object it, Seat seat) { return read_review(it).accuracy(seat); },
        arg("review"), arg("seat"));
    module.def(
        "grade",
        [](const api::State& state, double cost, double error) {
            return name_of(analysis::grade_of(state, cost, error));
        },
        arg("state"), arg("cost"), arg("error"));
}

void bind_reports(py::module_& module) {
    using py::arg;
    namespace analysis = api::analysis;
    module.def(
        "picture_of",
        [](const api::State& state, std::optional<Seat> viewer) {
            return as_dict(picture_of(state, viewer));
        },
        arg("state"), arg("viewer") = py::none());
    module.def("position_report", api::position_report, arg("state"), arg("place") = "");
    module.def("games_report", analysis::games_report);
    module.def("options_report", analysis::options_report, arg("rules"));
    module.def("arena_report", analysis::arena_report, arg("rules"), arg("results"));
    module.def("study_report", analysis::study_report, arg("results"));
    module.def("study_title", analysis::study_title, arg("plan"), arg("settings"), arg("games"));
    module.def("advice_report", analysis::advice_report, arg("bot"), arg("view"), arg("advice"),
               arg("place"), arg("with_examples"));
    module.def("advice_record", analysis::advice_record, arg("bot"), arg("view"), arg("advice"));
    module.def("view_of_hand", analysis::view_of_hand, arg("rules"), arg("keys"));
    module.def("check_on_turn", analysis::check_on_turn, arg("view"));
    module.def(
        "review_page", [](py::object all) { return review_page(read_reviews(all)); },
        arg("reviews"));
    module.def(
        "summary_report", [](py::object it) { return summary_report(read_summary(it)); },
        arg("summary"));
    module.def(
        "review_report",
        [](py::object it, bool with_examples) {
            return review_report(read_review(it), with_examples);
        },
        arg("review"), arg("with_examples") = false);
    module.def(
        "match_report", [](py::object all) { return match_report(read_reviews(all)); },
        arg("deals"));
    module.def(
        "scores_in_brief",
        [](py::object it) { return analysis::scores_in_brief(read_summary(it)); }, arg("summary"));
    module.def(
        "bounds_text", [](int low, int high) { return analysis::bounds_text({low, high}); },
        arg("low"), arg("high"));
    module.def(
        "mean_text",
        [](double mean, double low, double high) { return analysis::mean_text({mean, low, high}); },
        arg("mean"), arg("low"), arg("high"));
}

}  // namespace

void bind_analysis(py::module_& module) {
    bind_findings(module);
    bind_reports(module);
}

}  // namespace heartless::bindings
// NOLINTEND(performance-unnecessary-value-param)
