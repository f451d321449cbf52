// Memory that is handed out in order, and taken back all at once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <vector>

#include "platform/pages.hpp"

namespace heartless {

class Arena {
public:
    explicit Arena(std::size_t bytes) : capacity_(bytes) { add_block(); }

    template <typename T>
    std::span<T> make(std::size_t size) {
        static_assert(std::is_trivially_destructible_v<T>);
        // A job with a large table will need a huge page, which is then quicker than small ones.
        if (size * sizeof(T) >= Pages::small_job / 8) used_ = std::max(used_, Pages::small_job);
        T* items = static_cast<T*>(take(size * sizeof(T), alignof(T)));
        std::uninitialized_value_construct_n(items, size);
        return {items, size};
    }

    std::size_t used() const { return used_; }
    void clear() { used_ = 0; }

private:
    // With 32 bits, as in a browser, memory counts in full whether or not it is touched. So there
    // it comes a block at a time, and elsewhere one block holds all.
    static constexpr std::size_t block_size = std::size_t{1} << (sizeof(void*) > 4 ? 62 : 22);

    void add_block() {
        blocks_.push_back(std::make_unique<Pages>(std::min(capacity_, block_size)));
    }

    void* take(std::size_t bytes, std::size_t alignment) {
        std::size_t start = (used_ + alignment - 1) / alignment * alignment;
        if (start % block_size + bytes > block_size) start += block_size - start % block_size;
        if (start + bytes > capacity_ || bytes > block_size) throw std::bad_alloc();
        if (start / block_size == blocks_.size()) add_block();
        Pages& block = *blocks_[start / block_size];
        block.reach(start % block_size + bytes);
        used_ = start + bytes;
        return static_cast<char*>(block.data()) + start % block_size;
    }

    std::vector<std::unique_ptr<Pages>> blocks_;
    std::size_t capacity_;
    std::size_t used_ = 0;
};

}  // namespace heartless
