// The board's calls by name, from a request to a reply. Link heartless::calls.
//
//     engine.call(Value::Object{{"call", "solve"}, {"record", record}, {"side", Side{0}}})
//
// docs/board-api.md has each call's parameters and reply. Here a record and its cards are strict,
// seats and totals are lists, and house rules are `options`, as in a record.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "heartless/rules.hpp"

namespace heartless::api {

namespace calls {
class KeptSolvers;
}

struct EngineOptions {
    int threads = 1;              // For each search.
    std::size_t search_mb = 128;  // Likewise.
    std::size_t kept_mb = 512;    // For the tables that "solve" keeps between calls.
};

// Both are called from the calling thread only.
struct Listener {
    // True stops the call. A search then replies with what it has; a match throws, code "stopped".
    std::function<bool()> interrupted = {};

    // Given the reply so far, as that of "solve", "summarize" or "review" improves.
    std::function<void(const Value& reply)> progress = {};
};

// It keeps no match. A call that plays one takes its `records`, and replies with them as they then
// are. They hold every hand, so they are for storing, and not for the player.
// Any number of threads may call one at once.
class Engine {
public:
    explicit Engine(const EngineOptions& options = {});
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    Value call(const Value& request, const Listener& listener = {});

    // Frees the kept tables. Only the time of later calls changes.
    void drop_tables();

private:
    EngineOptions options_;
    std::unique_ptr<calls::KeptSolvers> solvers_;
};

}  // namespace heartless::api
