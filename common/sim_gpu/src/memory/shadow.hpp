/// @file
/// The latest accesses to each part of an allocation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ranges>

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
  Access& write;        ///< The latest write.
  Access& first_read;   ///< The oldest read that nothing has yet been ordered after.
  Access& latest_read;  ///< A later one, by someone else.
};

/// The cells of one allocation. A cell covers 8 bytes, or as few as the smallest access so far, so
/// that neighbouring bytes never count as one.
///
/// Each member of the cells has an array of its own, whose pages take memory only once written.
class Shadow {
 public:
  Shadow() = default;
  ~Shadow() { clear(); }
  Shadow(const Shadow&) = delete;
  Shadow& operator=(const Shadow&) = delete;

  /// Returns the numbers of the cells of @p size bytes at @p offset, among @p total bytes.
  auto cells(std::size_t offset, std::size_t size, std::size_t total) {
    if (stamps_ == nullptr || ((offset | size) & (cell_bytes() - 1)) != 0)
      refine(offset | size, total);
    return std::views::iota(offset >> shift_, (offset + size) >> shift_);
  }

  /// Returns cell number @p k.
  Cell operator[](std::size_t k) const {
    return {stamps_[k], stamps_[count_ + k], stamps_[(2 * count_) + k]};
  }

  /// Returns the bytes that one cell covers.
  [[nodiscard]] std::size_t cell_bytes() const { return std::size_t{1} << shift_; }

  /// Forgets everything.
  void clear();

  /// Gives back the memory of the reads and, with @p writes_too, of the writes, if it is much.
  void shrink(bool writes_too);

 private:
  void refine(std::size_t alignment, std::size_t total);

  Access* stamps_ = nullptr;
  std::size_t count_ = 0;
  unsigned shift_ = 3;
};

}  // namespace dojo::sim::detail
