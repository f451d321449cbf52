#include "platform/pages.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <sys/mman.h>
#endif

namespace heartless {

#ifdef _WIN32

// Windows charges for all that is committed, touched or not, so at first this only takes addresses.
Pages::Pages(std::size_t bytes)
    : bytes_(bytes),
      block_(VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_READWRITE)),
      data_(block_) {
    if (data_ == nullptr) throw PagesRefused(bytes);
}

Pages::~Pages() { VirtualFree(block_, 0, MEM_RELEASE); }

// Half as much again each time, so that an arena seldom has to ask.
void Pages::commit(std::size_t bytes) {
    const std::size_t end = std::min(std::max({bytes, small_job, usable_ + usable_ / 2}), bytes_);
    char* const start = static_cast<char*>(data_) + usable_;
    if (VirtualAlloc(start, end - usable_, MEM_COMMIT, PAGE_READWRITE) == nullptr)
        throw PagesRefused(end);
    usable_ = end;
}

#elif defined(__EMSCRIPTEN__)

// There `mmap` clears the whole block at once. This leaves the browser's pages untouched.
Pages::Pages(std::size_t bytes) : bytes_(bytes) {
    constexpr std::size_t page = 4096;
    if (posix_memalign(&block_, page, bytes) != 0) throw PagesRefused(bytes);
    data_ = block_;
}

Pages::~Pages() { std::free(block_); }

void Pages::commit(std::size_t bytes) {
    const std::size_t end = std::min(std::max(bytes, usable_ + small_job), bytes_);
    std::memset(static_cast<char*>(data_) + usable_, 0, end - usable_);
    usable_ = end;
}

#else

namespace {

// Most of a block is never touched, so the system need not set memory aside for it.
#ifdef MAP_NORESERVE
constexpr int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
#else
constexpr int flags = MAP_PRIVATE | MAP_ANONYMOUS;
#endif

// A huge page starts only at a multiple of its size.
constexpr std::size_t huge_page = std::size_t{1} << 21;

}  // namespace

Pages::Pages(std::size_t bytes)
    : bytes_(bytes + huge_page),
      block_(mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, flags, -1, 0)) {
    if (block_ == MAP_FAILED) throw PagesRefused(bytes);
    const std::size_t past_a_multiple =
        (reinterpret_cast<std::uintptr_t>(block_) + small_job) % huge_page;
    data_ = static_cast<char*>(block_) + (huge_page - past_a_multiple);
#ifdef MADV_HUGEPAGE
    if (bytes > small_job)
        madvise(static_cast<char*>(data_) + small_job, bytes - small_job, MADV_HUGEPAGE);
#endif
}

Pages::~Pages() { munmap(block_, bytes_); }

// The system finds each page as it is touched.
void Pages::commit(std::size_t /*bytes*/) { usable_ = bytes_; }

#endif

}  // namespace heartless
