/// @file
/// Count values into bins that all threads share.
#pragma once
#include <Kokkos_Core.hpp>

/// Sets counts(b) to the number of @p values that fall into bin b, with a kernel on ExecSpace.
///
/// The value v falls into bin `v / bin_width`, and that bin always exists. On entry @p counts holds
/// old numbers, which must not show in the result.
template <class ExecSpace>
void histogram([[maybe_unused]] Kokkos::View<const int*, ExecSpace> values,
               [[maybe_unused]] int bin_width,
               [[maybe_unused]] Kokkos::View<int*, ExecSpace> counts) {
  // TODO: clear the counts, then count each value (about 6 lines).
}
