/// @file
/// A View is a handle. Tell sharing from copying.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns a copy of @p values that keeps its numbers, whatever happens to @p values later.
template <class ExecSpace>
Kokkos::View<double*, ExecSpace> back_up(Kokkos::View<double*, ExecSpace> values) {
  // STUB:   // TODO: this compiles, and is no backup. Mend it (about 2 lines).
  // STUB:   Kokkos::View<double*, ExecSpace> backup = values;
  // BEGIN SOLUTION
  // Only a constructor with a label allocates, and only deep_copy moves elements.
  Kokkos::View<double*, ExecSpace> backup("backup", values.size());
  Kokkos::deep_copy(backup, values);
  // END SOLUTION
  return backup;
}

/// Gives @p values the numbers in @p backup, which has the same length and stays as it is.
/// Everyone who holds a handle to @p values sees them.
template <class ExecSpace>
void restore(Kokkos::View<double*, ExecSpace> values, Kokkos::View<double*, ExecSpace> backup) {
  // STUB:   // TODO: this compiles too, and the caller sees no change. Mend it (1 line).
  // STUB:   values = backup;
  // BEGIN SOLUTION
  // An assignment would only point this function's own handle somewhere else.
  Kokkos::deep_copy(values, backup);
  // END SOLUTION
}

/// Returns a View of the very same elements as @p values, through which nobody can write.
/// It allocates and copies nothing.
template <class ExecSpace>
auto read_only(Kokkos::View<double*, ExecSpace> values) {
  // STUB:   // TODO: a const handle does not protect the elements. Mend the type (1 line).
  // STUB:   const Kokkos::View<double*, ExecSpace> reader = values;
  // BEGIN SOLUTION
  // The const belongs to the elements. Here sharing is what we want, so assignment is right.
  Kokkos::View<const double*, ExecSpace> reader = values;
  // END SOLUTION
  return reader;
}
