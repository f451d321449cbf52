// One Solver for any number of threads, which take turns, and for the child of a fork.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>

#include "heartless/solver.hpp"
#include "platform/threads.hpp"
#include "solver/questions.hpp"

namespace heartless::bindings {

class TurnTaker {
public:
    TurnTaker(std::size_t memory_mb, int threads) : solver_(memory_mb, threads) {}

    // Returns `call(solver, limits)`, where `limits` is the time for each of `tasks` tasks.
    // Waiting for a turn uses up that time, and can be interrupted.
    template <typename Call>
    auto use(Limits limits, std::size_t tasks, Call call) {
        limits.interrupted = [this, signalled = std::move(limits.interrupted)] {
            return abandoned_ || signalled();
        };
        if (!take_turn(limits, tasks)) {
            api::Solver stand_in(1, 1);
            return call(stand_in, limits);
        }
        const Turn turn{this};
        return call(solver_, limits);
    }

    // From any thread: this and every later call soon ends, as if its time had run out.
    void abandon() { abandoned_ = true; }

private:
    struct Turn {
        TurnTaker* shared;

        ~Turn() {
            const std::scoped_lock lock(shared->mutex_);
            shared->user_ = {};
            shared->freed_.notify_one();
        }
    };

    // Leaves in `limits` the time that remains. False if the turn does not come.
    bool take_turn(Limits& limits, std::size_t tasks) {
        using Clock = std::chrono::steady_clock;
        const std::optional<double> allowed = limits.seconds;
        const auto start = Clock::now();
        for (;;) {
            std::unique_lock lock(mutex_);
            // A signal handler that calls the Solver it interrupted would wait for itself.
            if (user_ == std::this_thread::get_id()) return false;
            const bool free = freed_.wait_for(lock, std::chrono::milliseconds(10),
                                              [this] { return user_ == std::thread::id{}; });
            if (free) user_ = std::this_thread::get_id();
            lock.unlock();

            if (allowed) {
                const double waited = std::chrono::duration<double>(Clock::now() - start).count();
                limits.seconds = std::max(
                    0.0, *allowed - waited / static_cast<double>(std::max<std::size_t>(tasks, 1)));
            }
            if (free) return true;
            if (limits.interrupted()) limits.seconds = 0.0;
            if (limits.seconds == 0.0) return false;
        }
    }

    api::Solver solver_;
    std::mutex mutex_;
    std::condition_variable freed_;
    std::thread::id user_;
    std::atomic<bool> abandoned_ = false;
};

// A fork may catch another thread in the middle of its turn. In the child that thread is gone, its
// locks stay locked and its tables are half written, so the child starts afresh. It cannot even
// destroy the old solver, since that waits for the same locks. Needs the GIL, as a fork does.
class SharedSolver {
public:
    SharedSolver(const Value& memory_mb, const Value& threads)
        : memory_mb_(read_memory_mb(memory_mb)), threads_(read_threads(threads)) {}
    SharedSolver(const SharedSolver&) = delete;
    SharedSolver& operator=(const SharedSolver&) = delete;
    ~SharedSolver() { forget_if_inherited(); }

    std::size_t memory_mb() const { return memory_mb_; }
    int threads() const { return threads_; }

    TurnTaker& in_this_process() {
        forget_if_inherited();
        if (solver_ == nullptr) solver_ = std::make_unique<TurnTaker>(memory_mb_, threads_);
        return *solver_;
    }

private:
    void forget_if_inherited() {
        const long process = process_id();
        if (std::exchange(process_, process) != process) std::ignore = solver_.release();
    }

    std::size_t memory_mb_;
    int threads_;
    long process_ = process_id();
    std::unique_ptr<TurnTaker> solver_;
};

}  // namespace heartless::bindings
