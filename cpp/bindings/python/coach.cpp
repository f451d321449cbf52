// Forecasts, verdicts on one move, second tries, and progress over matches.
#include "analysis/explanations.hpp"
#include "bindings/python/arguments.hpp"
#include "bindings/python/findings.hpp"
#include "bindings/python/long_call.hpp"
#include "heartless/reports.hpp"

namespace heartless::bindings {
namespace {

int read_verdict_samples(const Value& samples) {
    return read_number<InvalidQuestion>(samples, "samples", api::least_review_samples);
}

py::object forecast_of(AskedState state, const Value& samples, std::uint64_t seed) {
    const int count = read_number<InvalidQuestion>(samples, "samples", 1);
    unpack_weights();
    return python_forecast(
        long_call(std::nullopt, std::bind_front(api::forecast, *state, count, seed)));
}

// What `solve --forecast` prints: as JSON, and as a report.
std::pair<Value, Value> forecast_answer(AskedState state) {
    unpack_weights();
    const api::Forecast found = long_call(
        std::nullopt, std::bind_front(api::forecast, *state, api::usual_forecast_samples, 0));
    return {to_value(found), api::forecast_report(*state, found)};
}

py::object judge_moves(const api::View& view, const api::Cards& moves, const Value& samples,
                       std::uint64_t seed) {
    unpack_weights();
    return python_decision(
        long_call(std::nullopt,
                  std::bind_front(api::judge, view, moves, read_verdict_samples(samples), seed)));
}

// The findings, their report and their picture.
Value progress_over(const std::vector<api::Match>& matches, const Value& seat, const Value& samples,
                    std::uint64_t seed, Threads threads, Progress told) {
    api::ProgressOptions options{
        .samples = read_verdict_samples(samples), .seed = seed, .threads = threads.count};
    if (!seat.is_null() && !matches.empty())
        options.seat = read_seat<InvalidQuestion>(seat, matches[0].rules().players(), "seat");
    unpack_weights();
    const api::Progress found = without_gil([&](WithoutGil& released) {
        options.limits.interrupted = [&] { return released.must_stop(); };
        if (told.function)
            options.progress = [&](const api::Progress& so_far) {
                released.call(told.function, so_far.deals.size());
            };
        return api::progress(matches, options);
    });
    return Value::List{api::to_value(found), api::progress_report(found),
                       api::progress_picture(found)};
}

}  // namespace

void bind_coach(py::module_& module) {
    using py::arg;
    module.def("forecast", forecast_of, arg("state"), arg("samples"), arg("seed"));
    module.def("forecast_answer", forecast_answer, arg("state"));
    module.def("judge", judge_moves, arg("view"), arg("moves"), arg("samples"), arg("seed"));
    module.def("progress", progress_over, arg("matches"), arg("seat"), arg("samples"), arg("seed"),
               arg("threads"), arg("progress"));
    module.def(
        "retry_report",
        [](py::handle it) { return api::analysis::retry_report(read_decision(it)).blocks(); },
        arg("decision"));
    module.def(
        "second_try",
        [](py::handle decision, const api::Cards& moves) {
            const auto [is_right, text] = api::analysis::second_try(read_decision(decision), moves);
            return std::pair(is_right, text);
        },
        arg("decision"), arg("moves"));
}

}  // namespace heartless::bindings
