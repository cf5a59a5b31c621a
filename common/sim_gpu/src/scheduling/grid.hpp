/// @file
/// The threads of a Range or MDRange launch.
#pragma once

#include <algorithm>
#include <array>
#include <dojo/sim/runtime.hpp>

namespace dojo::sim::detail {

/// Numbers the threads of a launch as a GPU does: tile by tile, each padded to whole warps.
class Grid {
 public:
  /// The threads for @p space, which must outlive this.
  explicit Grid(const IndexSpace& space) : space_(space) {
    for (int k = 0; k < space.rank; ++k) {
      const int d = dimension(k);
      const std::int64_t length = std::max<std::int64_t>(space.upper[d] - space.lower[d], 0);
      const std::int64_t automatic = k == 0 ? warp_size : std::clamp<std::int64_t>(length, 1, 2);
      tile_[d] = space.tile[d] > 0 ? space.tile[d] : automatic;
      tiles_[d] = (length + tile_[d] - 1) / tile_[d];
      tile_threads_ *= tile_[d];
      tile_count_ *= tiles_[d];
    }
    padded_threads_ = (tile_threads_ + warp_size - 1) / warp_size * warp_size;
  }

  /// Returns how many there are, idle ones too.
  [[nodiscard]] std::uint64_t threads() const { return tile_count_ * padded_threads_; }

  /// Sets @p index for a thread. Returns false if the thread is idle.
  bool locate(std::uint64_t thread, std::int64_t* index) const {
    if (space_.rank == 1 && tile_threads_ == padded_threads_) {
      index[0] = space_.lower[0] + static_cast<std::int64_t>(thread);
      return index[0] < space_.upper[0];
    }
    auto tile = static_cast<std::int64_t>(thread / padded_threads_);
    auto inside = static_cast<std::int64_t>(thread % padded_threads_);
    if (inside >= tile_threads_) return false;
    for (int k = 0; k < space_.rank; ++k) {
      const int d = dimension(k);
      index[d] = space_.lower[d] + (tile % tiles_[d] * tile_[d]) + (inside % tile_[d]);
      if (index[d] >= space_.upper[d]) return false;
      tile /= tiles_[d];
      inside /= tile_[d];
    }
    return true;
  }

 private:
  [[nodiscard]] int dimension(int k) const {
    return space_.first_index_fastest ? k : space_.rank - 1 - k;
  }

  const IndexSpace& space_;
  std::array<std::int64_t, max_rank> tile_{};
  std::array<std::int64_t, max_rank> tiles_{};
  std::int64_t tile_threads_ = 1;
  std::int64_t tile_count_ = 1;
  std::int64_t padded_threads_ = 0;
};

}  // namespace dojo::sim::detail
