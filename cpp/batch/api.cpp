// heartless/playouts.hpp.
#include "batch/playouts.hpp"
#include "heartless/playouts.hpp"
#include "platform/threads.hpp"

namespace heartless::api {
namespace {

template <typename From>
std::vector<std::int32_t> scores_of(const From& from, int players, std::size_t count,
                                    std::uint64_t seed, int threads) {
    std::vector<std::int32_t> scores;
    if (threads < 1) throw Error("playouts need at least one thread");
    if (count > scores.max_size() / players) throw Error("that is too many playouts", "too-large");
    scores.resize(count * players);
    play_out(from, {seed, count, useful_threads(threads), &chosen_kernels(), {}}, scores.data());
    return scores;
}

}  // namespace

std::vector<std::int32_t> playouts(const Conditions& conditions, std::size_t count,
                                   std::uint64_t seed, int threads) {
    return scores_of(*conditions.core(), conditions.rules().players(), count, seed, threads);
}

std::vector<std::int32_t> playouts(const Rules& rules, std::size_t count, std::uint64_t seed,
                                   int threads) {
    return scores_of(rules.core(), rules.players(), count, seed, threads);
}

std::vector<std::int32_t> playouts(const State& state, std::size_t count, std::uint64_t seed,
                                   int threads) {
    return scores_of(state.core(), state.rules().players(), count, seed, threads);
}

}  // namespace heartless::api
