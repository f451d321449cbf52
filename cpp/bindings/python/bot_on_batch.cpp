// A bot's move in every row of a batch.
#include <pybind11/numpy.h>

#include <algorithm>

#include "arena/row_bot.hpp"
#include "bindings/python/arguments.hpp"
#include "bindings/python/buffer.hpp"
#include "bindings/python/long_call.hpp"
#include "bindings/python/shared_batch.hpp"
#include "bot/weights.hpp"

namespace heartless::bindings {
namespace {

// How the work on rows is shared: how many a thread takes at once, and how many make it worth
// starting one.
struct Grain {
    std::size_t at_once;
    std::size_t for_a_thread;
};
constexpr Grain quick_moves{128, 256};
constexpr Grain searches{1, 1};

// Calls `work(row, must_stop)` for each row of `where` that is not over, without the GIL, while the
// batch is held still.
template <typename Work>
void for_each_turn(SharedBatch& shared, py::handle where, Grain grain, int threads,
                   const Work& work) {
    const Batch& batch = shared.read();
    const RowMask mask(where, batch.size());
    std::vector<std::size_t> rows(batch.size());
    std::size_t size = 0;
    for (std::size_t row = 0; row < batch.size(); ++row) {
        rows[size] = row;
        size += static_cast<std::size_t>(mask.has(row) && batch.legal()[row] != 0);
    }
    const auto worth_starting = std::min<std::size_t>(size / grain.for_a_thread, threads);
    threads = useful_threads(std::max(static_cast<int>(worth_starting), 1));
    const SharedBatch::Reading reading(shared);
    long_call(std::nullopt, [&](const Limits& limits) {
        Watch watch(limits);
        share_out({size, grain.at_once, threads, [&] { return watch.look(); }},
                  [&](std::size_t first, std::size_t end, const MustStop& must_stop) {
                      for (std::size_t item = first; item < end; ++item)
                          work(rows[item], must_stop);
                  });
        return true;
    });
}

py::array_t<Action> bots_moves(SharedBatch& shared, py::handle where, Threads threads,
                               const api::Bot& chooser) {
    const Batch& batch = shared.read();
    py::array_t<Action> actions(static_cast<py::ssize_t>(batch.size()));
    Action* const chosen = actions.mutable_data();
    std::fill_n(chosen, actions.size(), -1);
    const RowBot player(batch.rules(), chooser);
    if (player.searches()) unpack_weights();
    const auto choose = [&](std::size_t row, const MustStop& must_stop) {
        chosen[row] =
            player.choose(batch.story(row), batch.rows()[row], batch.sheet_before(row), must_stop);
    };
    for_each_turn(shared, where, player.searches() ? searches : quick_moves, threads.count, choose);
    return actions;
}

py::array_t<float> policy_chances(SharedBatch& shared, py::handle where, Threads threads) {
    const Batch& batch = shared.read();
    py::array_t<float> table({batch.size(), std::size_t{move_count}});
    const std::span chances(table.mutable_data(), batch.size() * move_count);
    std::ranges::fill(chances, 0.0F);
    const bot::Policy policy(batch.rules(), bot::fitted_weights().policy);
    for_each_turn(shared, where, quick_moves, threads.count, [&](std::size_t number, const auto&) {
        const Row& row = batch.rows()[number];
        const Sight sight = sight_of(batch.rules(), batch.story(number), row, row.position.turn);
        bot::write_chances(policy, sight, chances.subspan(number * move_count).first<move_count>());
    });
    return table;
}

}  // namespace

void bind_bot_on_batch(py::module_& module) {
    using py::arg;
    module.def("bots_moves", bots_moves, arg("batch"), arg("where"), arg("threads"), arg("bot"));
    module.def("policy_chances", policy_chances, arg("batch"), arg("where"), arg("threads"));
}

}  // namespace heartless::bindings
