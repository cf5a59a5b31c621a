#include "memory/shadow.hpp"

#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstdio>

namespace dojo::sim::detail {

void Shadow::refine(std::size_t alignment, std::size_t total) {
  const unsigned shift = std::min<unsigned>(shift_, std::countr_zero(alignment));
  const std::size_t count = (total >> shift) + 1;
  // calloc leaves the pages of untouched cells unmapped.
  std::unique_ptr<Cell, Free> finer(static_cast<Cell*>(std::calloc(count, sizeof(Cell))));
  if (!finer) {
    std::fprintf(stderr, "SimGpu: out of memory while watching a View of %zu bytes.\n", total);
    _exit(2);
  }
  for (std::size_t k = 0; cells_ && k < count; ++k) {
    const Cell& coarse = cells_.get()[k >> (shift_ - shift)];
    if (coarse.write.segment != 0 || coarse.first_read.segment != 0) finer.get()[k] = coarse;
  }
  cells_ = std::move(finer);
  shift_ = shift;
}

}  // namespace dojo::sim::detail
