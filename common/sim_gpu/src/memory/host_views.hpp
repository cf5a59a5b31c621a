/// @file
/// The labels of the Views in ordinary host memory.
#pragma once

#include <map>
#include <string>

#include "core/thread_state.hpp"
#include "symbols/sites.hpp"

namespace dojo::sim::detail {

/// A View in `Kokkos::HostSpace`.
struct HostView {
  Span data;             ///< Its elements.
  std::string label;     ///< Its label.
  std::uint64_t id = 0;  ///< Its number in the trace.
  SiteId made_at = 0;    ///< Where it was allocated.
};

/// Returns all of them, by the start of their data.
std::map<Address, HostView>& host_views();

/// Returns the View that holds @p address, or null.
const HostView* host_view_at(Address address);

}  // namespace dojo::sim::detail
