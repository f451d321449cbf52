// A bot's move in every row of a batch. Neither library knows the other, so they meet here.
#include <algorithm>
#include <string>
#include <tuple>
#include <variant>

#include "bindings/python/bindings.hpp"
#include "bindings/python/buffer.hpp"
#include "bindings/python/long_call.hpp"
#include "bindings/python/shared_batch.hpp"
#include "bot/bot.hpp"
#include "bot/weights.hpp"
#include "platform/threads.hpp"

namespace heartless::bindings {
namespace {

// How the work on rows is shared: how many a thread takes at once, and how many make it worth
// starting one.
struct Grain {
    std::size_t at_once;
    std::size_t for_a_thread;
};
constexpr Grain quick_moves{128, 256};
constexpr Grain long_work{1, 1};  // A search, or a whole deal.

// The samples and seconds for a move, and whom the others are taken for.
using SearchTuple = std::tuple<std::optional<std::int64_t>, std::optional<double>, bot::Others>;
using BotTuple = std::pair<std::uint64_t, std::variant<bot::QuickLevel, SearchTuple>>;

// A bot of any level. Any number of threads may ask it at once.
class RowBot {
public:
    // The first call holds a lock while it unpacks the weights. With the GIL held, no fork can
    // catch that.
    RowBot(const Rules& rules, const BotTuple& bot) : rules_(&rules), seed_(bot.first) {
        if (const auto* level = std::get_if<bot::QuickLevel>(&bot.second)) {
            quick_.emplace(rules, *level, seed_);
        } else {
            search_ = std::get<SearchTuple>(bot.second);
            bot::fitted_weights();
        }
    }

    bool searches() const { return !quick_; }

    // `totals` are those of the match, or null.
    Move choose(const Story& story, const Row& row, const Scores* totals,
                const MustStop& must_stop) const {
        const Seat seat = row.position.turn;
        if (quick_) return quick_->choose(sight_of(*rules_, story, row, seat));
        Knowledge known = knowledge_of(to_state(*rules_, story, row), seat);
        if (totals != nullptr) known.totals = *totals;
        const auto& [samples, seconds, others] = search_;
        return bot::searched_move(View(std::move(known)), seed_, {samples, seconds, must_stop},
                                  others);
    }

private:
    const Rules* rules_;
    std::uint64_t seed_;
    std::optional<bot::QuickPlayer> quick_;
    SearchTuple search_;
};

// Calls `work(item, must_stop)` for each item, without the GIL, while the batch is held still.
template <typename Work>
void for_each_item(SharedBatch& shared, std::size_t items, Grain grain, int threads,
                   const Work& work) {
    const auto worth_starting = std::min<std::size_t>(items / grain.for_a_thread, threads);
    threads = useful_threads(std::max(static_cast<int>(worth_starting), 1));
    const SharedBatch::Reading reading(shared);
    long_call(std::nullopt, [&](const Limits& limits) {
        Watch watch(limits);
        share_out({items, grain.at_once, threads, [&] { return watch.look(); }},
                  [&](std::size_t first, std::size_t end, const MustStop& must_stop) {
                      for (std::size_t item = first; item < end; ++item) work(item, must_stop);
                  });
        return true;
    });
}

// Likewise for each row of `where` that is not over.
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
    for_each_item(shared, size, grain, threads, [&](std::size_t item, const MustStop& must_stop) {
        work(rows[item], must_stop);
    });
}

// Here and for the policy, the rows that are left out keep what `out` holds.
void bots_moves(SharedBatch& shared, py::handle where, int threads, const BotTuple& which,
                py::handle out) {
    const Batch& batch = shared.read();
    const Buffer<Action> actions(out, batch.size());
    const RowBot player(batch.rules(), which);
    const auto choose = [&](std::size_t row, const MustStop& must_stop) {
        actions.data()[row] =
            player.choose(batch.story(row), batch.rows()[row], batch.totals_before(row), must_stop);
    };
    for_each_turn(shared, where, player.searches() ? long_work : quick_moves, threads, choose);
}

// Plays each row's deal to its end `times` times over, on copies. `seating` has a byte for each
// seat of each play: the number of its bot.
void bots_scores(SharedBatch& shared, std::size_t times, int threads,
                 const std::vector<BotTuple>& bots, const py::bytes& seated, py::handle out) {
    const std::string seating = seated;
    const Batch& batch = shared.read();
    const Rules& rules = batch.rules();
    const auto seats = static_cast<std::size_t>(rules.players);
    const std::size_t plays = batch.size() * times;
    const Buffer<std::int32_t> scores(out, plays * seats);
    std::vector<RowBot> players;
    players.reserve(bots.size());
    for (const BotTuple& each : bots) players.emplace_back(rules, each);
    for_each_item(
        shared, plays, long_work, threads, [&](std::size_t number, const MustStop& must_stop) {
            Story story = batch.story(number / times);
            Row row = batch.rows()[number / times];
            while (row.phase != Phase::over) {
                const RowBot& player = players.at(seating.at(number * seats + row.position.turn));
                if (player.searches() && must_stop()) return;
                make_move(rules, story, row, player.choose(story, row, nullptr, must_stop));
            }
            std::copy_n(final_scores(rules, row.position).begin(), seats,
                        scores.data() + number * seats);
        });
}

void policy_chances(SharedBatch& shared, py::handle where, int threads, py::handle out) {
    const Batch& batch = shared.read();
    const Buffer<float> chances(out, batch.size() * move_count);
    const bot::Policy policy(batch.rules(), bot::fitted_weights().policy);
    for_each_turn(shared, where, quick_moves, threads, [&](std::size_t number, const auto&) {
        const Row& row = batch.rows()[number];
        const Sight sight = sight_of(batch.rules(), batch.story(number), row, row.position.turn);
        const auto own = chances.items().subspan(number * move_count).first<move_count>();
        bot::write_chances(policy, sight, own);
    });
}

}  // namespace

void bind_bot_on_batch(py::module_& module) {
    using py::arg;
    module.def("bots_moves", bots_moves, arg("batch"), arg("where"), arg("threads"), arg("bot"),
               arg("out"));
    module.def("bots_scores", bots_scores, arg("batch"), arg("times"), arg("threads"), arg("bots"),
               arg("seating"), arg("out"));
    module.def("policy_chances", policy_chances, arg("batch"), arg("where"), arg("threads"),
               arg("out"));
}

}  // namespace heartless::bindings
