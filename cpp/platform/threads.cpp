#include "platform/threads.hpp"

#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace heartless {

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
    for (int thread = 1; thread < threads; ++thread) {
        try {
            helpers.emplace_back(guarded, thread);
        } catch (const std::system_error&) {
            break;
        }
    }
    guarded(0);
    for (std::thread& helper : helpers) helper.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace heartless
