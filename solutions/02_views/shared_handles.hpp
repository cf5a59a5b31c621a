/// @file
/// A View is a handle. Tell sharing from copying.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns a copy of @p values that keeps its numbers, whatever happens to @p values later.
template <class ExecSpace>
Kokkos::View<double*, ExecSpace> back_up(Kokkos::View<double*, ExecSpace> values) {
  // Only a constructor with a label allocates, and only deep_copy moves elements.
  Kokkos::View<double*, ExecSpace> backup("backup", values.size());
  Kokkos::deep_copy(backup, values);
  return backup;
}

/// Gives @p values the numbers in @p backup, which has the same length and stays as it is.
/// Everyone who holds a handle to @p values sees them.
template <class ExecSpace>
void restore(Kokkos::View<double*, ExecSpace> values, Kokkos::View<double*, ExecSpace> backup) {
  // An assignment would only point this function's own handle somewhere else.
  Kokkos::deep_copy(values, backup);
}

/// Returns a View of the very same elements as @p values, through which nobody can write.
/// It allocates and copies nothing.
template <class ExecSpace>
auto read_only(Kokkos::View<double*, ExecSpace> values) {
  // The const belongs to the elements. Here sharing is what we want, so assignment is right.
  Kokkos::View<const double*, ExecSpace> reader = values;
  return reader;
}
