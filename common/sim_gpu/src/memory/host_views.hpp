/// @file
/// The labels of the Views in ordinary host memory.
#pragma once

#include <string>

#include "core/thread_state.hpp"
#include "reporting/sites.hpp"

namespace dojo::sim::detail {

/// A View in `Kokkos::HostSpace`.
struct HostView {
  Span data;             ///< Its elements.
  std::string label;     ///< Its label.
  std::uint64_t id = 0;  ///< Its number in the trace.
  SiteId made_at = 0;    ///< Where it was allocated.
};

/// Notes a View that has just been constructed. Only one in host memory is kept.
void add_host_view(Span data, std::string label);

/// Notes that the View at @p begin is about to be freed.
void remove_host_view(Address begin);

/// Returns the View that holds @p address, or null.
const HostView* host_view_at(Address address);

}  // namespace dojo::sim::detail
