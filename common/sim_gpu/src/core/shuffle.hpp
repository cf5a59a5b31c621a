/// @file
/// Seeded orders that take no memory.
#pragma once

#include <cstdint>
#include <numeric>

#include "core/settings.hpp"

namespace dojo::sim::detail {

/// Scrambles @p value, so that neighbouring values give unrelated results.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 31U)) * 0x9e3779b97f4a7c15U;
  value = (value ^ (value >> 29U)) * 0xd6e8feb86659fd93U;
  return value ^ (value >> 32U);
}

/// A permutation of the numbers below a count, which is never the ascending order.
class Shuffle {
 public:
  /// The permutation of @p count numbers that @p salt and the seed select.
  Shuffle(std::uint64_t count, std::uint64_t salt) : count_(count) {
    if (count < 2) return;
    const std::uint64_t random = scramble(scramble(settings().seed + 1) + salt);
    stride_ = 1 + (random % (count - 1) % max_stride);
    while (std::gcd(stride_, count) != 1) ++stride_;
    start_ = 1 + (scramble(random) % (count - 1));
  }

  /// The number at @p position.
  std::uint64_t operator[](std::uint64_t position) const {
    return (start_ + (position * stride_)) % count_;
  }

 private:
  static constexpr std::uint64_t max_stride = 1U << 20U;  // Keeps the product from overflowing.
  std::uint64_t count_;
  std::uint64_t stride_ = 1;
  std::uint64_t start_ = 0;
};

/// A permutation that finishes one stretch of numbers before the next, which spares the caches.
class NearShuffle {
 public:
  /// See Shuffle.
  NearShuffle(std::uint64_t count, std::uint64_t salt)
      : rest_size_(count % stretch),
        rest_(rest_size_, salt),
        stretches_(count / stretch, salt),
        inside_(stretch, salt) {}

  /// The number at @p position.
  std::uint64_t operator[](std::uint64_t position) const {
    if (position < rest_size_) return rest_[position];
    position -= rest_size_;
    return rest_size_ + (stretches_[position / stretch] * stretch) + inside_[position % stretch];
  }

 private:
  static constexpr std::uint64_t stretch = 64;
  std::uint64_t rest_size_;
  Shuffle rest_;
  Shuffle stretches_;
  Shuffle inside_;
};

}  // namespace dojo::sim::detail
