#include "platform/pages.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

namespace heartless {

#ifdef _WIN32

Pages::Pages(std::size_t bytes)
    : bytes_(bytes), data_(VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE)) {
    if (data_ == nullptr) throw PagesRefused(bytes);
}

Pages::~Pages() { VirtualFree(data_, 0, MEM_RELEASE); }

#else

namespace {

// Most of a block is never touched, so the system need not set memory aside for it.
#ifdef MAP_NORESERVE
constexpr int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
#else
constexpr int flags = MAP_PRIVATE | MAP_ANONYMOUS;
#endif

}  // namespace

Pages::Pages(std::size_t bytes)
    : bytes_(bytes), data_(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, flags, -1, 0)) {
    if (data_ == MAP_FAILED) throw PagesRefused(bytes);
#ifdef MADV_HUGEPAGE
    // Huge pages make random access cheap, but take long to clear, so small jobs go without.
    constexpr std::size_t small = std::size_t{1} << 18;
    if (bytes > small) madvise(static_cast<char*>(data_) + small, bytes - small, MADV_HUGEPAGE);
#endif
}

Pages::~Pages() { munmap(data_, bytes_); }

#endif

}  // namespace heartless
