#include "heartless/engine.hpp"

#include <algorithm>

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
        {"games", list_games, {}},
        {"rules", describe_rules, {"game", "options"}},
        {"deal", deal_at_random, {"game", "options", "seed", "from_start"}},
        {"deal-rest", deal_the_rest, {"game", "options", "seed", "draft"}},
        {"legal-moves", list_legal_moves, {"record"}},
        {"position", show_position, {"record", "moves", "seat"}},
        {"solve", solve_deal, {"record", "side", "time_limit"}},
        {"summarize", summarize_deal, {"record", "side", "time_limit"}},
        {"review",
         review_deal,
         {"record", "seats", "totals", "history", "time_limit", "samples", "seed", "form"}},
        {"advise", advise_seat, {"record", "seat", "totals", "history", "samples", "seed"}},
        {"beliefs", tell_beliefs, {"record", "seat", "totals", "history", "seed"}},
        {"choose", choose_move, {"record", "seat", "totals", "history", "level", "seed"}},
        {"begin-match", begin_match, {"game", "options", "seat", "level", "seed"}},
        {"match", resume_match, {"records", "turn"}},
        {"move", move_in_match, {"records", "turn", "cards"}},
        {"claim", claim_in_match, {"records", "turn"}},
        {"undo", undo_in_match, {"records", "turn"}},
        {"slam", choose_slam, {"records", "turn", "choice"}},
        {"standing", tell_standing, {"records"}},
        {"finished-deal", show_finished_deal, {"records", "number"}},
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
        throw Error(words("this call has no parameter ", shown(key), help), "invalid-request");
    }
}

}  // namespace
}  // namespace calls

Engine::Engine(const EngineOptions& options)
    : options_{read_threads(options.threads), read_memory_mb(options.search_mb),
               read_memory_mb(options.kept_mb)},
      solvers_(std::make_unique<calls::KeptSolvers>(options_)) {}

Engine::~Engine() = default;

Value Engine::call(const Value& request, const Listener& listener) {
    const auto* members = request.as<Value::Object>();
    if (members == nullptr) {
        throw Error("a request must be a JSON object, not " + shown(request), "invalid-request");
    }
    const calls::Call& call = calls::call_named(request["call"]);
    calls::check_parameters(call, *members);
    return call.answer({request, listener, options_, *solvers_});
}

void Engine::drop_tables() { solvers_->clear(); }

}  // namespace heartless::api
