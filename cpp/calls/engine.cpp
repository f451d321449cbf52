#include "heartless/engine.hpp"

#include <algorithm>
#include <new>

#include "calls/calls.hpp"
#include "calls/kept_solvers.hpp"
#include "game/fields.hpp"
#include "solver/questions.hpp"

namespace heartless::api {
namespace calls {
namespace {

struct Call {
    std::string_view name;
    Value (*answer)(const Request&);
    std::vector<std::string_view> parameters;
};

const std::vector<Call>& every_call() {
    static const std::vector<Call> calls{
        {"about", describe_engine, {}},
        {"games", list_games, {}},
        {"rules", describe_rules, {"game", "options"}},
        {"deal", deal_at_random, {"game", "options", "seed", "from_start", "given", "cards_each"}},
        {"probability", tell_probability, {"game", "options", "given", "cards_each"}},
        {"deal-rest", deal_the_rest, {"game", "options", "seed", "draft"}},
        {"read", list_deals, {"text", "records", "game", "options", "leader"}},
        {"write", write_deal, {"record", "format"}},
        {"legal-moves", list_legal_moves, {"record"}},
        {"position", show_position, {"record", "moves", "seat", "leader"}},
        {"view", show_view, {"record", "seat", "totals", "history"}},
        {"solve", solve_deal, {"record", "side", "time_limit", "each_card", "slams", "stream"}},
        {"solve-selfish", solve_for_each_seat, {"record", "time_limit", "slams"}},
        {"forecast", forecast_deal, {"record", "samples", "seed", "slams"}},
        {"summarize", summarize_deal, {"record", "side", "time_limit", "slams", "stream"}},
        {"review",
         review_deal,
         {"record", "seats", "totals", "history", "time_limit", "samples", "seed", "form",
          "stream"}},
        {"advise",
         advise_seat,
         {"record", "seat", "totals", "history", "given", "samples", "seed"}},
        {"judge", judge_move, {"record", "seat", "totals", "history", "cards", "samples", "seed"}},
        {"beliefs", tell_beliefs, {"record", "seat", "totals", "history", "given", "seed"}},
        {"choose", choose_move, {"record", "seat", "totals", "history", "level", "seed"}},
        {"simulate",
         simulate_choices,
         {"game", "options", "given", "cards_each", "seat", "choices", "passing", "deals", "level",
          "judge", "seed", "time_limit", "stream"}},
        {"puzzle", set_puzzle, {"game", "options", "goal", "cards_each", "seed", "index"}},
        {"check-puzzle", check_own_puzzle, {"record", "goal"}},
        {"try-puzzle", try_cards, {"record", "goal", "cards"}},
        {"begin-match", begin_match, {"game", "options", "record", "seat", "level", "seed"}},
        {"match", resume_match, {"records", "turn"}},
        {"move", move_in_match, {"records", "turn", "cards", "tutor"}},
        {"finish", finish_in_match, {"records", "turn"}},
        {"hint", hint_in_match, {"records", "turn"}},
        {"claim", claim_in_match, {"records", "turn"}},
        {"undo", undo_in_match, {"records", "turn"}},
        {"slam", choose_slam, {"records", "turn", "choice"}},
        {"standing", tell_standing, {"records"}},
        {"finished-deal", show_finished_deal, {"records", "number"}},
        {"progress", tell_progress, {"matches", "seat", "samples", "seed", "time_limit", "stream"}},
    };
    return calls;
}

const Call& call_named(const Value& name) {
    std::vector<std::string_view> names;
    for (const Call& call : every_call()) {
        if (name == Value(call.name)) return call;
        names.push_back(call.name);
    }
    throw Error(words("there is no call ", shown(name), ": ", hint(name, names)), "not-found");
}

// A slip such as `sid` for `side` would otherwise be answered for another side.
void check_parameters(const Call& call, const Value::Object& request) {
    for (const auto& [key, value] : request) {
        if (key == "call" || std::ranges::count(call.parameters, key) != 0) continue;
        const std::string help = call.parameters.empty() ? "" : ": " + hint(key, call.parameters);
        throw BadParameter(words("this call has no parameter ", shown(key), help));
    }
}

}  // namespace
}  // namespace calls

// A solver may take a little more than it is told to, so a quarter is left over.
EngineOptions EngineOptions::within(std::size_t memory_mb, int threads) {
    constexpr std::size_t own_mb = 32;
    const std::size_t quarter =
        std::max<std::size_t>((std::max(memory_mb, own_mb) - own_mb) / 4, 1);
    return {threads, quarter, 2 * quarter};
}

Engine::Engine(const EngineOptions& options)
    : options_{read_threads(options.threads), read_memory_mb(options.search_mb),
               read_memory_mb(options.kept_mb)},
      solvers_(std::make_unique<calls::KeptSolvers>()) {}

Engine::~Engine() = default;

Value Engine::call(const Value& request, const Listener& listener) {
    const auto* members = request.as<Value::Object>();
    if (members == nullptr) {
        throw calls::BadParameter("a request must be a JSON object, not " + shown(request));
    }
    const calls::Call& call = calls::call_named(request["call"]);
    calls::check_parameters(call, *members);
    // A call changes nothing but the kept tables, so it can start again. Those are the first to go.
    EngineOptions options = options_;
    for (bool has_dropped = false;; has_dropped = true) {
        try {
            return call.answer({request, listener, options, *solvers_});
        } catch (const std::bad_alloc&) {
            drop_tables();
            if (!has_dropped) continue;
            if (options.search_mb == 1 && options.kept_mb == 1) throw;
            for (std::size_t* mb : {&options.search_mb, &options.kept_mb}) *mb = (*mb + 1) / 2;
        }
    }
}

Value Engine::answer(const Value& request, const Listener& listener) {
    try {
        return call(request, listener);
    } catch (const Error& error) {
        return to_value(error);
    } catch (const std::bad_alloc&) {
        return to_value(Error("there is not enough memory for this", "too-large"));
    }
}

void Engine::drop_tables() { solvers_->clear(); }

Value to_value(const Error& error) {
    const char* code = "invalid-input";
    if (dynamic_cast<const InvalidRules*>(&error) != nullptr) code = "invalid-rules";
    if (dynamic_cast<const InvalidDeal*>(&error) != nullptr) code = "invalid-deal";
    if (dynamic_cast<const IllegalMove*>(&error) != nullptr) code = "illegal-move";
    if (dynamic_cast<const InvalidQuestion*>(&error) != nullptr) code = "invalid-question";
    // A message may quote text that is cut short, or that was never UTF-8.
    return Value::Object{{"code", error.code != nullptr ? error.code : code},
                         {"message", utf8_of(characters_of(error.what()))}};
}

}  // namespace heartless::api
