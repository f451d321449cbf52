// The board's calls by name, from a request to a reply. Link heartless::calls.
//
//     engine.call(Value::Object{{"call", "solve"}, {"record", record}, {"side", Side{0}}})
//
// docs/calls.md has each call's parameters and reply.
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

    // Shares out so much memory in all, of which the weights and the calls themselves need some.
    static EngineOptions within(std::size_t memory_mb, int threads = 1);
};

// What one request may ask for.
inline constexpr int most_call_seconds = 120;
inline constexpr int most_call_samples = 10'000;
inline constexpr std::size_t most_deals_read = 1000;

// Both are called from the calling thread only.
struct Listener {
    // True stops the call. A search then replies with what it has; a match throws, code "stopped".
    std::function<bool()> interrupted = {};

    // Given the reply so far, as that of a long search improves.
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

    // If the system refuses memory, the call starts again with less.
    Value call(const Value& request, const Listener& listener = {});

    // The same, but that an error is the reply: an object with just its `code` and `message`.
    Value answer(const Value& request, const Listener& listener = {});

    // Frees the kept tables. Only the time of later calls changes.
    void drop_tables();

private:
    EngineOptions options_;
    std::unique_ptr<calls::KeptSolvers> solvers_;
};

// Its `code` and `message`. With no code of its own, it has that of its class.
Value to_value(const Error& error);

}  // namespace heartless::api
