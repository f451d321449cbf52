#include "platform/threads.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <process.h>
#include <windows.h>
#else
#include <pthread.h>
#include <unistd.h>
#endif

namespace heartless {
namespace {

// A search takes 150 KB of stack, and up to 800 KB if it is built without optimisation. By default
// a thread has 512 KB on macOS and 128 KB with musl, and std::thread cannot ask for more.
constexpr unsigned stack_bytes = 4U << 20;

struct Helper {
    const std::function<void(int)>* work;
    int number;
};

#ifdef _WIN32

using Handle = HANDLE;

unsigned __stdcall enter(void* given) {
    const auto* helper = static_cast<const Helper*>(given);
    (*helper->work)(helper->number);
    return 0;
}

std::optional<Handle> start(Helper& helper) {
    const std::uintptr_t handle = _beginthreadex(nullptr, stack_bytes, enter, &helper,
                                                 STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    return handle == 0 ? std::nullopt : std::optional(reinterpret_cast<Handle>(handle));
}

void join(Handle handle) {
    WaitForSingleObject(handle, INFINITE);
    CloseHandle(handle);
}

#else

using Handle = pthread_t;

void* enter(void* given) {
    const auto* helper = static_cast<const Helper*>(given);
    (*helper->work)(helper->number);
    return nullptr;
}

std::optional<Handle> start(Helper& helper) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return std::nullopt;
    pthread_attr_setstacksize(&attributes, stack_bytes);
    Handle handle{};
    const bool has_started = pthread_create(&handle, &attributes, enter, &helper) == 0;
    pthread_attr_destroy(&attributes);
    return has_started ? std::optional(handle) : std::nullopt;
}

void join(Handle handle) { pthread_join(handle, nullptr); }

#endif

}  // namespace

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
    const std::function<void(int)> guarded = [&](int thread) {
        try {
            work(thread);
        } catch (...) {
            stop = true;
            const std::scoped_lock lock(failing);
            if (!failure) failure = std::current_exception();
        }
    };

    // Neither may move or throw once a thread has started.
    std::vector<Helper> helpers;
    std::vector<Handle> handles;
    helpers.reserve(std::max(threads - 1, 0));
    handles.reserve(helpers.capacity());
    for (int thread = 1; thread < threads && !stop; ++thread) {
        helpers.push_back({&guarded, thread});
        const std::optional<Handle> handle = start(helpers.back());
        if (!handle) break;  // The system has no more threads, or no memory for one.
        handles.push_back(*handle);
    }
    guarded(0);
    for (Handle handle : handles) join(handle);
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
