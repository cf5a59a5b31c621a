#include "memory/shadow.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstdio>

#include "memory/headroom.hpp"

namespace dojo::sim::detail {
namespace {

constexpr std::size_t arrays = 3;
constexpr std::size_t many_cells = std::size_t{1} << 18U;  // One huge page of an array.

}  // namespace

void Shadow::clear() {
  if (stamps_ != nullptr) munmap(stamps_, arrays * count_ * sizeof(Access));
  stamps_ = nullptr;
}

void Shadow::shrink(bool writes_too) {
  if (stamps_ == nullptr || count_ < many_cells) return;
  const std::size_t page = sysconf(_SC_PAGESIZE) / sizeof(Access);
  const std::size_t kept = writes_too ? 0 : (count_ + page - 1) / page * page;
  madvise(stamps_ + kept, ((arrays * count_) - kept) * sizeof(Access), MADV_DONTNEED);
}

void Shadow::refine(std::size_t alignment, std::size_t total) {
  const unsigned shift = std::min<unsigned>(shift_, std::countr_zero(alignment));
  // The spare cells keep the arrays from competing for one line of the cache.
  const std::size_t count = ((total >> shift) | 511U) + 73;
  const std::size_t bytes = arrays * count * sizeof(Access);
  warn_if_memory_is_short(bytes);
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (pages == MAP_FAILED) {
    std::fprintf(stderr, "SimGpu: out of memory while watching a View of %zu bytes.\n", total);
    _exit(2);
  }
  if (count >= many_cells) madvise(pages, bytes, MADV_HUGEPAGE);
  auto* finer = static_cast<Access*>(pages);
  for (std::size_t array = 0; stamps_ != nullptr && array < arrays; ++array) {
    for (std::size_t k = 0; k <= total >> shift; ++k) {
      const Access coarse = stamps_[(array * count_) + (k >> (shift_ - shift))];
      if (coarse.segment != 0) finer[(array * count) + k] = coarse;
    }
  }
  clear();
  stamps_ = finer;
  count_ = count;
  shift_ = shift;
}

}  // namespace dojo::sim::detail
