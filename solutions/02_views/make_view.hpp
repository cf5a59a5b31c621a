/// @file
/// Allocate Views: shape, label and memory space.
#pragma once
#include <Kokkos_Core.hpp>
#include <string>

/// Returns a new View called @p label, in the memory of `ExecSpace`, that holds @p rows by
/// @p columns zeros of type `double`.
template <class ExecSpace>
auto make_grid(/*maybe_unused*/ const std::string& label, /*maybe_unused*/ int rows,
               /*maybe_unused*/ int columns) {
  // STUB:   // TODO: return a View of the right type and size in place of this empty one (1 line).
  // STUB:   return Kokkos::View<int*, Kokkos::HostSpace>();
  // BEGIN SOLUTION
  // One star for each run-time extent. Kokkos fills a new View with zeros.
  return Kokkos::View<double**, ExecSpace>(label, rows, columns);
  // END SOLUTION
}

/// Returns a new View called @p label, in the memory of `ExecSpace`, that holds @p particles by 3
/// zeros of type `double`: an x, y and z for each particle. The 3 is a compile-time extent.
template <class ExecSpace>
auto make_positions(/*maybe_unused*/ const std::string& label, /*maybe_unused*/ int particles) {
  // STUB:   // TODO: the same again (1 line).
  // STUB:   return Kokkos::View<int*, Kokkos::HostSpace>();
  // BEGIN SOLUTION
  // The 3 is part of the type, so the constructor takes only the extent that is not.
  return Kokkos::View<double* [3], ExecSpace>(label, particles);
  // END SOLUTION
}
