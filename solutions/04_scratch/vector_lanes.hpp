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
                  /*maybe_unused*/ Kokkos::View<const double**, ExecSpace> x,
                  /*maybe_unused*/ Kokkos::View<double**, ExecSpace> y) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Team /*maybe_unused*/ = typename Policy::member_type;
  /*maybe_unused*/ const int batch = a.extent_int(0);
  /*maybe_unused*/ const int rows = a.extent_int(1);
  /*maybe_unused*/ const int columns = a.extent_int(2);

  // STUB:   // TODO: launch the teams, loop over the rows, reduce over the columns, and add each sum to `y`
  // STUB:   // once (about 11 lines).
  // BEGIN SOLUTION
  Kokkos::parallel_for(
      "vector_lanes", Policy(batch, Kokkos::AUTO, 8), KOKKOS_LAMBDA(const Team& team) {
        const int b = team.league_rank();
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, rows), [&](int i) {
          double sum = 0;
          Kokkos::parallel_reduce(
              Kokkos::ThreadVectorRange(team, columns),
              [&](int j, double& partial) { partial += a(b, i, j) * x(b, j); }, sum);
          // All lanes of the thread get here with the same sum, so only one of them may add it.
          Kokkos::single(Kokkos::PerThread(team), [&] { y(b, i) += sum; });
        });
      });
  // END SOLUTION
}
