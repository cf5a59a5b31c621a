/// @file
/// Find the smallest value, and where it is.
#pragma once
#include <Kokkos_Core.hpp>

/// A value and its position in a View.
struct Located {
  double value;  ///< The element itself.
  int index;     ///< Where it is.
};

/// Returns the smallest of @p values, which are all finite, from one reduction on ExecSpace.
///
/// If it occurs several times, any of its positions will do. For an empty View the index is -1, and
/// the value does not matter.
template <class ExecSpace>
Located min_location([[maybe_unused]] Kokkos::View<const double*, ExecSpace> values) {
  // TODO: reduce to the smallest value and its index (about 12 lines).
  return {0.0, -1};
}
