/// @file
/// A call as the rows of a host and device timeline, ready to be drawn.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "runner/trace/calls.hpp"

namespace dojo::trace {

/// The most device lanes that are drawn. Further instances share the last one.
inline constexpr std::size_t most_lanes = 5;

/// A set of device lanes.
using Lanes = std::bitset<most_lanes>;

/// One step of the host.
struct Row {
  /// How a row is drawn.
  enum class Kind { on_host, to_device, to_host, on_device, kernel, wait, fault, remark };

  Kind kind = Kind::remark;  ///< Its symbol.
  std::string text;          ///< What happened. Safe for a terminal, but not yet for HTML.
  Lanes lanes;               ///< Where it queues work, or what it waits for.
  bool host_waits = false;   ///< Whether the host stands still until that work is done.
  Lanes pending;             ///< Where work that nobody has waited for is left after this row.
};

/// What a call did, in order.
struct Timeline {
  std::vector<int> instances;  ///< The instance of each lane, in order; 0 is the default one.
  std::vector<Row> rows;       ///< With repeats folded. Empty if the call did nothing.
  std::string totals;          ///< A sentence that counts kernels, copies, allocations and waits.

  /// The instance of @p lane as it is shown: 0 for the default one, and the others from 1.
  [[nodiscard]] std::size_t number_of(std::size_t lane) const {
    return instances.front() == 0 ? lane : lane + 1;
  }
};

/// The timeline of @p call in about @p most_rows rows. Fences that Kokkos makes with nothing to
/// wait for are left out.
Timeline timeline_of(const Call& call, std::size_t most_rows);

}  // namespace dojo::trace
