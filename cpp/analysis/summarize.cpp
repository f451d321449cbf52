// What a summary asks about, and sharing its sides out among threads.
#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <utility>

#include "analysis/agenda.hpp"
#include "analysis/feared_card.hpp"
#include "analysis/inquiry.hpp"
#include "game/api.hpp"
#include "platform/threads.hpp"
#include "solver/questions.hpp"
#include "solver/solver.hpp"

namespace heartless::api::analysis {
namespace {

// Each seat or pair; or the one side that is named, made whole.
std::set<Side> sides_asked_of(const State& state, const Side& named) {
    const Rules& rules = state.rules();
    if (!named.empty()) {
        const heartless::State& core = state.core();
        return {seats_listed(problem_of(core.rules(), core.phase(), core.position(), named).side)};
    }
    std::set<Side> sides;
    for (Seat seat = 0; seat < rules.players(); ++seat) sides.insert(rules.side_of(seat));
    return sides;
}

Summary blank_summary(const State& state, const Side& named) {
    const Rules& rules = state.rules();
    const Position& position = position_in_play(state.core());
    const std::set<Side> sides = sides_asked_of(state, named.empty() ? state.side() : named);
    const Side& first = *sides.begin();
    Summary blank{state};
    for (const Side& side : sides) blank.sides.push_back({side});
    for (const Move card : state.legal_moves()) blank.cards[card] = std::nullopt;
    blank.cards_side = sides.size() == 1 ? first : rules.side_of(state.turn().value_or(0));
    blank.asks_slam = succeeds([&] { check_slam_question(rules.core(), position); }) &&
                      (first.size() == 1 || first == rules.side_of(first[0]));
    if (first.size() == 1 || rules.core().partners == Partners::pooled) {
        blank.card_to_duck = feared_card(state);
    }
    return blank;
}

// Inquiries side by side, each of which takes on the next side when it is free. Threads gain less
// by sharing one search, so they do that only once no side is left.
class Panel {
public:
    Panel(const Summary& blank, const SummaryOptions& options, int size)
        : blank_(&blank),
          options_(&options),
          size_(size),
          spare_threads_(useful_threads(options.threads) - size),
          unfinished_(size),
          found_(blank) {}

    Summary work() {
        const Workload one_each{size_, 1, static_cast<int>(size_),
                                [&] { return hear_from_caller(); }};
        share_out(one_each, [&](auto /*first*/, auto /*end*/, const MustStop& must_stop) {
            hold_inquiry(must_stop);
        });
        hear_from_caller();
        found_.is_complete = unfinished_ == 0;
        return found_;
    }

private:
    void hold_inquiry(const MustStop& must_stop) {
        Solver solver(options_->memory_mb / size_, options_->threads);
        solver.core().borrow_threads_from(spare_threads_);
        std::vector<std::size_t> sides;
        Inquiry inquiry(*blank_, solver, must_stop,
                        [&](const std::string& doing, const Summary& own) {
                            post(sides, own, doing);
                            must_stop();  // On the calling thread, that passes it on at once.
                        });
        // A hard side must leave time for those that nobody has taken on yet.
        const std::size_t all = blank_->sides.size();
        for (std::size_t side = 0; (side = taken_++) < all;) {
            inquiry.take_on(sides.emplace_back(side));
            if (taken_ < all) inquiry.work(deadline_.left() * size_ / (size_ + all - 1 - side));
        }
        const Summary own = inquiry.work(deadline_.left());
        if (!sides.empty()) post(sides, own, std::nullopt);
        if (own.is_complete) --unfinished_;
        ++spare_threads_;
    }

    void post(const std::vector<std::size_t>& sides, const Summary& own,
              const std::optional<std::string>& doing) {
        const std::scoped_lock lock(posting_);
        for (const std::size_t side : sides) {
            found_.sides[side] = own.sides[side];
            if (own.sides[side].seats == own.cards_side) found_.cards = own.cards;
        }
        if (doing) doing_ = *doing;
        if (options_->progress) news_.emplace_back(doing_, found_);
    }

    // Only the calling thread may use the caller's functions. True once the work must stop.
    bool hear_from_caller() {
        std::unique_lock lock(posting_);
        const auto news = std::exchange(news_, {});
        lock.unlock();
        for (const auto& [doing, so_far] : news) {
            if (!interruption_.has_come()) options_->progress(doing, so_far);
        }
        return interruption_.has_come();
    }

    const Summary* blank_;
    const SummaryOptions* options_;
    std::size_t size_;
    Deadline deadline_{options_->time_limit.value_or(forever)};
    Interruption interruption_{options_->interrupted};
    std::atomic<int> spare_threads_;
    std::atomic<int> unfinished_;
    std::atomic<std::size_t> taken_ = 0;
    std::mutex posting_;  // Guards what follows.
    Summary found_;
    std::string doing_;
    std::vector<std::pair<std::string, Summary>> news_;  // That `progress` has yet to be told.
};

}  // namespace
}  // namespace heartless::api::analysis

namespace heartless::api {

Summary summarize(const State& state, const SummaryOptions& options) {
    check_time_limit(options.time_limit);
    Solver solver(options.memory_mb, options.threads);
    const Summary blank = analysis::blank_summary(state, options.side);
    if (const int at_once = solver.core().most_at_once(blank.sides.size()); at_once > 1)
        return analysis::Panel(blank, options, at_once).work();
    analysis::Inquiry inquiry(blank, solver, options.interrupted, options.progress);
    for (std::size_t side = 0; side < blank.sides.size(); ++side) inquiry.take_on(side);
    return inquiry.work(options.time_limit.value_or(analysis::forever));
}

}  // namespace heartless::api
