/// @file
/// Allocate Views: shape, label and memory space.
#pragma once
#include <Kokkos_Core.hpp>
#include <string>

/// Returns a new View called @p label, in the memory of `ExecSpace`, that holds @p rows by
/// @p columns zeros of type `double`.
template <class ExecSpace>
auto make_grid([[maybe_unused]] const std::string& label, [[maybe_unused]] int rows,
               [[maybe_unused]] int columns) {
  // TODO: return a View of the right type and size in place of this empty one (1 line).
  return Kokkos::View<int*, Kokkos::HostSpace>();
}

/// Returns a new View called @p label, in the memory of `ExecSpace`, that holds @p particles by 3
/// zeros of type `double`: an x, y and z for each particle. The 3 is a compile-time extent.
template <class ExecSpace>
auto make_positions([[maybe_unused]] const std::string& label, [[maybe_unused]] int particles) {
  // TODO: the same again (1 line).
  return Kokkos::View<int*, Kokkos::HostSpace>();
}
