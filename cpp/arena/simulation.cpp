#include "heartless/simulation.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>

#include "arena/trials.hpp"
#include "bot/levels.hpp"
#include "game/record_parts.hpp"
#include "game/titles.hpp"
#include "solver/questions.hpp"

namespace heartless::api {
namespace {

constexpr auto judges = std::to_array<std::string_view>({"bots", "solver"});
constexpr std::chrono::milliseconds time_between_reports{100};
constexpr std::size_t quick_deals_at_once = 32;

// Whole numbers, so that the order in which they are added changes nothing.
struct Moments {
    void add(std::int64_t value) {
        sum += value;
        squares += value * value;
    }

    Estimate estimate(std::int64_t count) const {
        const double mean = static_cast<double>(sum) / static_cast<double>(count);
        const double spread = static_cast<double>(squares) - mean * static_cast<double>(sum);
        return estimate_of(mean, std::max(spread, 0.0) / static_cast<double>(count - 1), count);
    }

    std::int64_t sum = 0;
    std::int64_t squares = 0;
};

// The trials of the first deals. Those of a later one wait, since to count only the deals that have
// finished would favour the quick ones.
class Ledger {
public:
    Ledger(const SimulationOptions& options, int other_sides)
        : options_(&options), other_sides_(other_sides), sums_(options.choices.size()) {}

    void add(std::int64_t first, std::vector<std::vector<Trial>> deals) {
        const std::scoped_lock lock(mutex_);
        early_[first] = std::move(deals);
        while (const auto next = early_.extract(deals_)) {
            for (const std::vector<Trial>& trials : next.mapped()) count(trials);
        }
    }

    SimulationResult result() {
        const std::scoped_lock lock(mutex_);
        SimulationResult found{deals_, {}};
        const auto share = [&](std::int64_t sum) {
            return static_cast<double>(sum) / static_cast<double>(deals_);
        };
        for (std::size_t place = 0; place < sums_.size() && deals_ >= 2; ++place) {
            const Sums& own = sums_[place];
            const Estimate gap = own.difference.estimate(deals_);
            found.choices.push_back({options_->choices[place], own.score.estimate(deals_), gap,
                                     settles(gap, deals_), share(own.made)});
            if (options_->judge == Judge::solver) continue;
            found.choices.back().others = share(own.others) / other_sides_;
            found.choices.back().chances = {share(own.queen), share(own.slam), share(own.against)};
        }
        return found;
    }

private:
    struct Sums {
        Moments score;
        Moments difference;
        std::int64_t made = 0;
        std::int64_t others = 0;
        std::int64_t queen = 0;
        std::int64_t slam = 0;
        std::int64_t against = 0;
    };

    void count(const std::vector<Trial>& trials) {
        ++deals_;
        for (std::size_t place = 0; place < trials.size(); ++place) {
            const Trial& trial = trials[place];
            Sums& own = sums_[place];
            own.score.add(trial.score);
            own.difference.add(trial.score - trials.front().score);
            own.made += trial.was_made;
            own.others += trial.others;
            own.queen += trial.takes_queen;
            own.slam += trial.slam;
            own.against += trial.slam_against;
        }
    }

    const SimulationOptions* options_;
    int other_sides_;
    std::mutex mutex_;  // For all below.
    std::vector<Sums> sums_;
    std::int64_t deals_ = 0;
    std::map<std::int64_t, std::vector<std::vector<Trial>>> early_;
};

Value estimate_value(const Estimate& estimate) {
    return Value::Object{{"mean", estimate.mean}, {"low", estimate.low}, {"high", estimate.high}};
}

Value choice_value(const ChoiceResult& result) {
    return Value::Object{
        {"choice", result.choice},
        {"score", estimate_value(result.score)},
        {"difference", estimate_value(result.difference)},
        {"is_settled", result.is_settled},
        {"made", result.made},
        {"others", result.others},
        {"chances", result.chances ? to_value(*result.chances).erase("match") : Value()}};
}

std::vector<std::string> read_choices(const Value& given) {
    const auto* listed = given.as<Value::List>();
    const auto is_text = [](const Value& choice) { return choice.as<std::string>() != nullptr; };
    if (listed == nullptr || !std::ranges::all_of(*listed, is_text)) {
        throw InvalidQuestion(R"(choices must list texts, as in ["pass QS", "keep QS"], not )" +
                              shown(given));
    }
    std::vector<std::string> choices;
    for (const Value& choice : *listed) choices.emplace_back(trimmed(*choice.as<std::string>()));
    return choices;
}

}  // namespace

struct Simulation::Parts {
    Parts(const Conditions& of_deals, SimulationOptions given)
        : conditions(of_deals), options(std::move(given)), trials(conditions, options) {}

    Conditions conditions;
    SimulationOptions options;
    Trials trials;
};

Simulation::Simulation(const Conditions& conditions, const SimulationOptions& options)
    : parts_(std::make_shared<const Parts>(conditions, options)) {}

Simulation Simulation::read(const Conditions& conditions, const Value& keys, std::uint64_t seed) {
    const Rules& rules = conditions.rules();
    SimulationOptions options{usual_seat(rules), read_choices(keys["choices"])};
    options.seed = seed;
    if (keys.has("seat"))
        options.seat = read_seat<InvalidQuestion>(keys["seat"], rules.players(), "seat");
    if (keys.has("passing")) options.passing = read_passing(keys["passing"], rules.core());
    if (keys.has("level")) options.level = bot::read_level(keys["level"]);
    if (keys.has("judge")) {
        const auto place = place_of(keys["judge"], judges);
        if (!place)
            throw InvalidQuestion("the judge is bots or solver, not " + shown(keys["judge"]));
        options.judge = static_cast<Judge>(*place);
    }
    return {conditions, options};
}

SimulationResult Simulation::run(const SimulationRun& how) const {
    const SimulationOptions& options = parts_->options;
    const Rules& rules = parts_->conditions.rules();
    const auto deals =
        static_cast<std::size_t>(read_number<InvalidQuestion>(how.deals, "deals", 2));
    const int threads = useful_threads(read_threads(how.threads));
    const std::size_t memory_each =
        std::max<std::size_t>(read_memory_mb(how.memory_mb) / threads, 1);
    const bool solves = options.judge == Judge::solver;
    const bool is_quick = !solves && !Bot(options.level).searches();
    check_time_limit(how.limits.seconds);

    Ledger ledger(options, rules.side_of(options.seat).size() > 1 ? 1 : rules.players() - 1);
    Watch watch(how.limits);
    auto due = std::chrono::steady_clock::now() + time_between_reports;
    const auto must_stop_all = [&] {
        if (how.progress && std::chrono::steady_clock::now() >= due) {
            how.progress(ledger.result());
            due = std::chrono::steady_clock::now() + time_between_reports;
        }
        return watch.look();
    };
    share_out({deals, is_quick ? quick_deals_at_once : 1, threads, must_stop_all},
              [&](std::size_t first, std::size_t end, const MustStop& must_stop) {
                  const auto solver = solves ? std::make_unique<Solver>(memory_each) : nullptr;
                  std::vector<std::vector<Trial>> played;
                  for (std::size_t index = first; index < end; ++index) {
                      played.push_back(parts_->trials.on_deal(index, solver.get(), must_stop));
                      if (played.back().empty()) return;
                  }
                  ledger.add(static_cast<std::int64_t>(first), std::move(played));
              });
    return ledger.result();
}

State Simulation::deal(std::uint64_t index) const {
    return parts_->conditions.deal(parts_->options.seed, index, parts_->trials.start());
}

std::vector<Trial> Simulation::trials(std::uint64_t index, Solver& solver,
                                      const Limits& limits) const {
    Watch watch(limits);
    const bool solves = parts_->options.judge == Judge::solver;
    return parts_->trials.on_deal(index, solves ? &solver : nullptr, [&] { return watch.look(); });
}

Value Simulation::question() const {
    const auto& [conditions, options, trials] = *parts_;
    const Value given = conditions.given();
    return Value::Object{{"game", conditions.rules().game()},
                         {"options", conditions.rules().options()},
                         {"given", given.is_null() ? Value(Value::Object()) : given},
                         {"cards_each", conditions.cards_each()},
                         {"probability", conditions.probability()},
                         {"seat", options.seat},
                         {"passing", name_of(trials.start().passing)},
                         {"level", name_of(options.level)},
                         {"judge", judges[static_cast<std::size_t>(options.judge)]},
                         {"choices", options.choices}};
}

Value Simulation::to_value(const SimulationResult& result) const {
    Value::List choices;
    for (const ChoiceResult& each : result.choices) choices.push_back(choice_value(each));
    return question().set("deals", result.deals).set("choices", std::move(choices));
}

}  // namespace heartless::api
