/// @file
/// Allocate Views: shape, label and memory space.
#pragma once
#include <Kokkos_Core.hpp>
#include <string>

/// Returns a new View called @p label, in the memory of `ExecSpace`, that holds @p rows by
/// @p columns zeros of type `double`.
template <class ExecSpace>
auto make_grid(const std::string& label, int rows, int columns) {
  // One star for each run-time extent. Kokkos fills a new View with zeros.
  return Kokkos::View<double**, ExecSpace>(label, rows, columns);
}

/// Returns a new View called @p label, in the memory of `ExecSpace`, that holds @p particles by 3
/// zeros of type `double`: an x, y and z for each particle. The 3 is a compile-time extent.
template <class ExecSpace>
auto make_positions(const std::string& label, int particles) {
  // The 3 is part of the type, so the constructor takes only the extent that is not.
  return Kokkos::View<double* [3], ExecSpace>(label, particles);
}
