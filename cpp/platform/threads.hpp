// One job on several threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <thread>

namespace heartless {

// At most one for each processor. More would only queue, and hold up the one that must stop them.
int useful_threads(int asked);

// The child of a fork has another id, and none of its parent's other threads.
long process_id();

// Calls `work(0)` on this thread and `work(1)` .. `work(threads - 1)` on new ones, and waits for
// all. The system may grant fewer, and none starts once `stop` is set, so the work must not count
// on any but the first. If one call throws, `stop` is set, and the exception is thrown here once
// the others have returned.
void run_on_threads(int threads, std::atomic<bool>& stop, const std::function<void(int)>& work);

// Items that can be done in any order.
struct Workload {
    std::size_t items = 0;
    std::size_t items_at_once = 1;
    int threads = 1;
    std::function<bool()> interrupted;  // True stops the work. Only the calling thread asks.
};

using MustStop = std::function<bool()>;

// Each thread takes the next run of items, and calls `work(first, end, must_stop)`, until none are
// left. A long run should ask `must_stop` now and then.
void share_out(const Workload& load,
               const std::function<void(std::size_t, std::size_t, const MustStop&)>& work);

// For locks that are held for microseconds, less than it takes to put a thread to sleep and wake
// it.
class BriefMutex {
public:
    void lock() {
        while (locked_.exchange(true, std::memory_order_acquire)) {
            while (locked_.load(std::memory_order_relaxed)) std::this_thread::yield();
        }
    }
    void unlock() { locked_.store(false, std::memory_order_release); }

private:
    std::atomic<bool> locked_ = false;
};

}  // namespace heartless
