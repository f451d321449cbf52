#include "platform/pages.hpp"

#include <cstdint>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

namespace heartless {

#ifdef _WIN32

Pages::Pages(std::size_t bytes)
    : bytes_(bytes),
      block_(VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE)),
      data_(block_) {
    if (data_ == nullptr) throw PagesRefused(bytes);
}

Pages::~Pages() { VirtualFree(block_, 0, MEM_RELEASE); }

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

#endif

}  // namespace heartless
