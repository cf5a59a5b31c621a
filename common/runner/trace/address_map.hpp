/// @file
/// Which thread touched which address, ready to be drawn.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "runner/trace/calls.hpp"

namespace dojo::trace {

/// The threads that make an access together.
inline constexpr std::uint64_t warp_size = 32;

/// The 32 bytes that one memory transaction moves.
struct Sector {
  std::uint64_t first_element = 0;  ///< The element at its start.
  bool follows_gap = false;         ///< Whether memory lies between it and the sector before.
  /// Its equal parts, usually an element each, with the threads that wanted them.
  std::vector<std::vector<std::uint64_t>> cells;
};

/// One warp's first load from a View, or its first store or atomic.
struct WarpAccess {
  std::string title;            ///< Which access of which threads.
  std::string reading;          ///< A sentence on the pattern and what it costs.
  std::vector<Sector> sectors;  ///< All that had to move, by address.
  std::uint64_t fewest = 1;     ///< The sectors that the same elements would fill side by side.

  /// Whether it moves over one and a half times what it needs, allowing for a misaligned start.
  [[nodiscard]] bool is_wasteful() const { return 2 * sectors.size() > 3 * fewest + 1; }
};

/// The accesses of one kernel.
struct AddressMap {
  std::string totals;                ///< A sentence on the whole kernel's transactions.
  std::vector<WarpAccess> accesses;  ///< One for each View and kind of access in the sample.
};

/// The map of a kernel's @p traffic.
AddressMap address_map_of(const Traffic& traffic);

}  // namespace dojo::trace
