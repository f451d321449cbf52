// Memory that is handed out in order, and taken back all at once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

#include "platform/pages.hpp"

namespace heartless {

class Arena {
public:
    explicit Arena(std::size_t bytes) : pages_(bytes), capacity_(bytes) {}

    template <typename T>
    std::span<T> make(std::size_t size) {
        static_assert(std::is_trivially_destructible_v<T>);
        // A job with a large table will need a huge page, which is then quicker than small ones.
        if (size * sizeof(T) >= Pages::small_job / 8) used_ = std::max(used_, Pages::small_job);
        const std::size_t start = (used_ + alignof(T) - 1) / alignof(T) * alignof(T);
        if (start + size * sizeof(T) > capacity_) throw std::bad_alloc();
        pages_.reach(start + size * sizeof(T));
        used_ = start + size * sizeof(T);
        T* items = reinterpret_cast<T*>(static_cast<char*>(pages_.data()) + start);
        std::uninitialized_value_construct_n(items, size);
        return {items, size};
    }

    std::size_t used() const { return used_; }
    void clear() { used_ = 0; }

private:
    Pages pages_;
    std::size_t capacity_;
    std::size_t used_ = 0;
};

}  // namespace heartless
