// One job on several threads.
#pragma once

#include <atomic>
#include <functional>

namespace heartless {

// Calls `work(0)` on this thread and `work(1)` .. `work(threads - 1)` on new ones, and waits for
// all. The system may grant fewer, so the work must not count on any but the first. If one call
// throws, `stop` is set, and the exception is thrown here once the others have returned.
void run_on_threads(int threads, std::atomic<bool>& stop, const std::function<void(int)>& work);

}  // namespace heartless
