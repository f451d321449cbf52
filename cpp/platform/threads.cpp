#include "platform/threads.hpp"

#include <algorithm>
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

}  // namespace heartless
