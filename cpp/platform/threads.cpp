#include "platform/threads.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

namespace heartless {

int useful_threads(int asked) {
    if (asked == 1) return 1;  // Asking the system takes longer than a small search.
    const auto processors = static_cast<int>(std::thread::hardware_concurrency());
    return processors == 0 ? asked : std::min(asked, processors);
}

long process_id() {
#ifdef _WIN32
    return _getpid();
#else
    return getpid();
#endif
}

void run_on_threads(int threads, std::atomic<bool>& stop, const std::function<void(int)>& work) {
    std::mutex failing;
    std::exception_ptr failure;
    const auto guarded = [&](int thread) {
        try {
            work(thread);
        } catch (...) {
            stop = true;
            const std::scoped_lock lock(failing);
            if (!failure) failure = std::current_exception();
        }
    };

    std::vector<std::thread> helpers;
    helpers.reserve(threads);
    for (int thread = 1; thread < threads && !stop; ++thread) {
        try {
            helpers.emplace_back(guarded, thread);
        } catch (const std::exception&) {  // The system has no more threads, or no memory for one.
            break;
        }
    }
    guarded(0);
    for (std::thread& helper : helpers) helper.join();
    if (failure) std::rethrow_exception(failure);
}

void share_out(const Workload& load,
               const std::function<void(std::size_t, std::size_t, const MustStop&)>& work) {
    const std::size_t runs = (load.items + load.items_at_once - 1) / load.items_at_once;
    std::atomic<std::size_t> started = 0;
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> stop = false;
    std::mutex finishing;
    std::condition_variable finished;
    const auto threads = static_cast<int>(std::min<std::size_t>(load.threads, runs));
    run_on_threads(threads, stop, [&](int thread) {
        const MustStop must_stop = [&] {
            if (thread == 0 && load.interrupted && load.interrupted()) stop = true;
            return stop.load();
        };
        for (std::size_t run = 0; !must_stop() && (run = started++) < runs;) {
            const std::size_t first = run * load.items_at_once;
            work(first, std::min(first + load.items_at_once, load.items), must_stop);
            if (++done < runs) continue;
            const std::scoped_lock lock(finishing);
            finished.notify_one();
        }
        // The others may be in long runs, and hear of an interruption only from this thread.
        while (thread == 0 && done < runs && !must_stop()) {
            std::unique_lock lock(finishing);
            finished.wait_for(lock, std::chrono::milliseconds(10), [&] { return done == runs; });
        }
    });
}

}  // namespace heartless
