/// @file
/// Multiply many small matrices by their vectors, on three levels of parallelism.
#pragma once
#include <Kokkos_Core.hpp>

/// For each matrix b and row i, adds the sum over j of `a(b, i, j) * x(b, j)` to `y(b, i)`.
///
/// Give each matrix to one team, of a size that Kokkos chooses. Its threads share the rows in a
/// nested loop, and the 8 vector lanes of a thread share the columns in a nested reduction.
template <class ExecSpace>
void vector_lanes(Kokkos::View<const double***, ExecSpace> a,
                  [[maybe_unused]] Kokkos::View<const double**, ExecSpace> x,
                  [[maybe_unused]] Kokkos::View<double**, ExecSpace> y) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Team [[maybe_unused]] = typename Policy::member_type;
  [[maybe_unused]] const int batch = a.extent_int(0);
  [[maybe_unused]] const int rows = a.extent_int(1);
  [[maybe_unused]] const int columns = a.extent_int(2);

  // TODO: launch the teams, loop over the rows, reduce over the columns, and add each sum to `y`
  // once (about 11 lines).
}
