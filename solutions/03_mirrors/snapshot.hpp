/// @file
/// A host copy that stays as it is while the simulation goes on.
#pragma once
#include <Kokkos_Core.hpp>

/// The type of a matrix's mirror: the same shape and layout, in memory that the host can read.
template <class ExecSpace>
using HostMatrix = typename Kokkos::View<double**, ExecSpace>::host_mirror_type;

/// Returns a host copy of @p field as it is now. Transfer the data once.
///
/// On every backend, later changes to @p field leave the copy alone.
template <class ExecSpace>
HostMatrix<ExecSpace> snapshot(/*maybe_unused*/ Kokkos::View<double**, ExecSpace> field) {
  // STUB:   // TODO: make the copy, and return it in place of this empty View (about 3 lines).
  // STUB:   return {};
  // BEGIN SOLUTION
  // create_mirror always allocates. On a CPU, create_mirror_view would hand back `field` itself.
  const auto copy = Kokkos::create_mirror(field);
  Kokkos::deep_copy(copy, field);
  return copy;
  // END SOLUTION
}
