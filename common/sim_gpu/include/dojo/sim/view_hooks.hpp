/// @file
/// Overloads that take over the checks Kokkos makes each time a View is indexed.
///
/// Kokkos would abort whenever code compiled for the host indexes device memory, in a simulated
/// kernel too. SimGpu decides by the address instead, and learns the index for its reports.
#pragma once

#include <dojo/sim/runtime.hpp>
#include <type_traits>

namespace dojo {
class SimGpu;
}

namespace Kokkos::Impl {

union SharedAllocationTracker;

template <class View>
struct ViewTracker;

/// Holds for every space. An overload with this constraint is preferred to Kokkos's own.
template <class Space>
concept CheckedBySimGpu = std::is_class_v<Space>;

/// @name Kokkos's checks of the memory space, switched off
/// @{
template <class Space>
  requires CheckedBySimGpu<Space>
[[gnu::always_inline]] inline void runtime_check_memory_access_violation() {}

template <class Space>
  requires CheckedBySimGpu<Space>
[[gnu::always_inline]] inline void runtime_check_memory_access_violation(const char* /*message*/) {}

template <class Space>
  requires CheckedBySimGpu<Space>
[[gnu::always_inline]] inline void runtime_check_memory_access_violation(
    const SharedAllocationTracker& /*tracker*/) {}

template <class Space, class Tracker, class Map, class... Indices>
  requires CheckedBySimGpu<Space>
[[gnu::always_inline]] inline void runtime_check_memory_access_violation(const char* /*message*/,
                                                                         const Tracker& /*tracker*/,
                                                                         const Map& /*map*/,
                                                                         Indices... /*indices*/) {}
/// @}

/// The bounds check of Views built on `mdspan`.
template <class Extents, class Element, class... Indices>
__attribute__((no_sanitize("thread"))) void view_verify_operator_bounds(
    const SharedAllocationTracker& /*tracker*/, const Extents& extents, Element* data,
    Indices... indices) {
  constexpr int rank = sizeof...(Indices);
  std::int64_t numbers[2 * rank + 1] = {static_cast<std::int64_t>(indices)...};
  // Unoptimised, extent() is a chain of calls. Dynamic extents are stored as a plain array.
  if constexpr (sizeof extents == rank * sizeof(std::int64_t) && Extents::rank_dynamic() == rank) {
    for (int k = 0; k < rank; ++k)
      numbers[rank + k] = reinterpret_cast<const std::int64_t*>(&extents)[k];
  } else {
    for (int k = 0; k < rank; ++k) numbers[rank + k] = static_cast<std::int64_t>(extents.extent(k));
  }
  dojo::sim::detail::check_index(data, sizeof(Element), rank, numbers);
}

/// The bounds check of the older Views.
template <class Space, class View, class Map, class... Indices>
  requires CheckedBySimGpu<Space>
__attribute__((no_sanitize("thread"))) void view_verify_operator_bounds(
    const ViewTracker<View>& /*tracker*/, const Map& map, Indices... indices) {
  constexpr int rank = sizeof...(Indices);
  std::int64_t numbers[2 * rank + 1] = {static_cast<std::int64_t>(indices)...};
  for (int k = 0; k < rank; ++k) numbers[rank + k] = static_cast<std::int64_t>(map.extent(k));
  dojo::sim::detail::check_index(map.data(), sizeof(*map.data()), rank, numbers);
}

}  // namespace Kokkos::Impl
