// A bot's move in every row of a batch. Neither library knows the other, so they meet here.
#include "bindings/bindings.hpp"
#include "bindings/buffer.hpp"
#include "bindings/long_call.hpp"
#include "bindings/shared_batch.hpp"
#include "bot/bot.hpp"
#include "bot/weights.hpp"
#include "platform/threads.hpp"

namespace heartless::bindings {
namespace {

// A thread takes rows for about as long as it takes to start one.
constexpr std::size_t quick_rows_at_once = 64;

// Calls `work(row, must_stop)`, without the GIL, for each row of `where` that is not over.
template <typename Work>
void for_each_turn(SharedBatch& shared, py::handle where, std::size_t rows_at_once, int threads,
                   const Work& work) {
    const Batch& batch = shared.read();
    const RowMask mask(where, batch.size());
    std::vector<std::size_t> rows(batch.size());
    std::size_t size = 0;
    for (std::size_t row = 0; row < batch.size(); ++row) {
        rows[size] = row;
        size += static_cast<std::size_t>(mask.has(row) && batch.legal()[row] != 0);
    }
    const SharedBatch::Reading reading(shared);
    long_call(std::nullopt, [&](const Limits& limits) {
        Watch watch(limits);
        const auto interrupted = [&] { return watch.look(); };
        share_out({size, rows_at_once, useful_threads(threads), interrupted},
                  [&](std::size_t first, std::size_t end, const MustStop& must_stop) {
                      for (std::size_t next = first; next < end; ++next)
                          work(rows[next], must_stop);
                  });
        return true;
    });
}

// In these three, the rows that are left out keep what `out` holds.

void quick_moves(SharedBatch& shared, py::handle where, int threads, bot::QuickLevel level,
                 std::uint64_t seed, py::handle out) {
    const Batch& batch = shared.read();
    const Buffer<Action> actions(out, batch.size());
    const bot::QuickPlayer player(batch.rules(), level, seed);
    for_each_turn(shared, where, quick_rows_at_once, threads, [&](std::size_t row, const auto&) {
        actions.data()[row] = player.choose(batch.sight(row));
    });
}

void searched_moves(SharedBatch& shared, py::handle where, int threads, std::uint64_t seed,
                    std::optional<std::int64_t> samples, std::optional<double> seconds,
                    bot::Others others, py::handle out) {
    const Batch& batch = shared.read();
    const Buffer<Action> actions(out, batch.size());
    // The first call holds a lock while it unpacks them. With the GIL held, no fork can catch that.
    bot::fitted_weights();
    for_each_turn(shared, where, 1, threads, [&](std::size_t row, const MustStop& must_stop) {
        const State state = batch.state(row);
        bot::Facts facts = bot::facts_of(state, state.turn());
        if (batch.has_matches()) facts.totals = batch.totals_before(row);
        const bot::View view(std::move(facts));
        actions.data()[row] = bot::searched_move(view, seed, {samples, seconds, must_stop}, others);
    });
}

void policy_chances(SharedBatch& shared, py::handle where, int threads, py::handle out) {
    const Batch& batch = shared.read();
    const Buffer<float> chances(out, batch.size() * move_count);
    const bot::Policy policy(batch.rules(), bot::fitted_weights().policy);
    for_each_turn(shared, where, quick_rows_at_once, threads, [&](std::size_t row, const auto&) {
        const auto own = chances.items().subspan(row * move_count).first<move_count>();
        bot::write_chances(policy, batch.sight(row), own);
    });
}

}  // namespace

void bind_bot_on_batch(py::module_& module) {
    using py::arg;
    module.def("quick_moves", quick_moves, arg("batch"), arg("where"), arg("threads"), arg("level"),
               arg("seed"), arg("out"));
    module.def("searched_moves", searched_moves, arg("batch"), arg("where"), arg("threads"),
               arg("seed"), arg("samples"), arg("seconds"), arg("others"), arg("out"));
    module.def("policy_chances", policy_chances, arg("batch"), arg("where"), arg("threads"),
               arg("out"));
}

}  // namespace heartless::bindings
