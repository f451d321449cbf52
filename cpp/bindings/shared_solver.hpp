// One Solver for any number of threads, which take turns.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "solver/solver.hpp"

namespace heartless::bindings {

class SharedSolver {
public:
    SharedSolver(std::size_t memory_mb, int threads) : solver_(memory_mb, threads) {}

    // Returns `call(solver, limits)`, where `limits` is the time for each of `tasks` tasks.
    // Waiting for a turn uses up that time, and can be interrupted.
    template <typename Call>
    auto use(Limits limits, std::size_t tasks, Call call) {
        limits.interrupted = [this, signalled = std::move(limits.interrupted)] {
            return abandoned_ || signalled();
        };
        if (!take_turn(limits, tasks)) {
            Solver stand_in(1, 1);
            return call(stand_in, limits);
        }
        const Turn turn{this};
        return call(solver_, limits);
    }

    // From any thread: this and every later call soon ends, as if its time had run out.
    void abandon() { abandoned_ = true; }

private:
    struct Turn {
        SharedSolver* shared;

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
                limits.seconds = std::max(0.0, *allowed - waited / static_cast<double>(tasks));
            }
            if (free) return true;
            if (limits.interrupted()) limits.seconds = 0.0;
            if (limits.seconds == 0.0) return false;
        }
    }

    Solver solver_;
    std::mutex mutex_;
    std::condition_variable freed_;
    std::thread::id user_;
    std::atomic<bool> abandoned_ = false;
};

}  // namespace heartless::bindings
