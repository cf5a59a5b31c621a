/// @file
/// The latest accesses to each part of an allocation.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

namespace dojo::sim::detail {

/// A stretch of one thread's work with no synchronisation in it. Segments are numbered from 1 in
/// the order in which their operations run.
using Segment = std::uint64_t;

/// One load or store. All zero is none.
struct Access {
  Segment segment : 41;         ///< Who made it.
  std::uint64_t site : 22;      ///< Where in the code.
  std::uint64_t is_atomic : 1;  ///< Whether it was atomic.
};

/// What is remembered about a few neighbouring bytes.
struct Cell {
  Access write;        ///< The latest write.
  Access first_read;   ///< The oldest read that nothing has yet been ordered after.
  Access latest_read;  ///< A later one, by someone else.
};

/// The cells of one allocation. A cell covers 8 bytes, or as few as the smallest access so far, so
/// that neighbouring bytes never count as one.
class Shadow {
 public:
  /// Returns the cells of @p size bytes at @p offset, in an allocation of @p total bytes.
  std::span<Cell> cells(std::size_t offset, std::size_t size, std::size_t total) {
    if (!cells_ || ((offset | size) & ((std::size_t{1} << shift_) - 1)) != 0) {
      refine(offset | size, total);
    }
    return {cells_.get() + (offset >> shift_), size >> shift_};
  }

  /// Returns the bytes that one cell covers.
  [[nodiscard]] std::size_t cell_bytes() const { return std::size_t{1} << shift_; }

  /// Forgets everything.
  void clear() { cells_.reset(); }

 private:
  struct Free {
    void operator()(Cell* cells) const { std::free(cells); }  // NOLINT(cppcoreguidelines-no-malloc)
  };

  void refine(std::size_t alignment, std::size_t total);

  std::unique_ptr<Cell, Free> cells_;
  unsigned shift_ = 3;
};

}  // namespace dojo::sim::detail
