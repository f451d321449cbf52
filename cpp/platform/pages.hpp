// Memory straight from the operating system.
#pragma once

#include <cstddef>
#include <new>

namespace heartless {

struct PagesRefused : std::bad_alloc {
    explicit PagesRefused(std::size_t asked) : bytes(asked) {}

    std::size_t bytes;
};

// A block that reads as zeros, and costs nothing until it is used.
class Pages {
public:
    // Huge pages make random access cheap, but take long to clear. So that small jobs go without,
    // they begin only after this many bytes.
    static constexpr std::size_t small_job = std::size_t{1} << 18;

    // Throws PagesRefused if the system refuses.
    explicit Pages(std::size_t bytes);
    ~Pages();
    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;
    Pages(Pages&&) = delete;
    Pages& operator=(Pages&&) = delete;

    // Aligned to a page.
    void* data() const { return data_; }

    // Call this before touching the first `bytes` bytes. Throws PagesRefused if the system refuses.
    void reach(std::size_t bytes) {
        if (bytes > usable_) commit(bytes);
    }

private:
    void commit(std::size_t bytes);

    std::size_t bytes_;
    std::size_t usable_ = 0;
    void* block_ = nullptr;
    void* data_ = nullptr;  // Within the block.
};

}  // namespace heartless
