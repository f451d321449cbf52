// The memory of a numpy array, reached without importing numpy.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include "bindings/python/bindings.hpp"
#include "heartless/errors.hpp"

namespace heartless::bindings {

// Holds a contiguous array of T in place for as long as it lives.
template <typename T>
class Buffer {
public:
    explicit Buffer(py::handle array) {
        const int access = std::is_const_v<T> ? PyBUF_SIMPLE : PyBUF_WRITABLE;
        if (PyObject_GetBuffer(array.ptr(), &view_, access) != 0) throw py::error_already_set();
    }

    Buffer(py::handle array, std::size_t size) : Buffer(array) {
        if (items().size() != size) throw Error("the array has the wrong size");
    }

    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() { PyBuffer_Release(&view_); }

    T* data() const { return static_cast<T*>(view_.buf); }
    std::span<T> items() const { return {data(), static_cast<std::size_t>(view_.len) / sizeof(T)}; }

private:
    Py_buffer view_{};
};

// A flag for each row of a batch, or None for all of them.
class RowMask {
public:
    RowMask(py::handle flags, std::size_t size) {
        if (!flags.is_none()) flags_.emplace(flags, size);
    }

    const std::uint8_t* data() const { return flags_ ? flags_->data() : nullptr; }
    bool has(std::size_t row) const { return !flags_ || flags_->data()[row] != 0; }

private:
    std::optional<Buffer<const std::uint8_t>> flags_;
};

}  // namespace heartless::bindings
