/// @file
/// Sum each row of a matrix with a team of threads.
#pragma once
#include <Kokkos_Core.hpp>

/// Adds the sum of each row of @p matrix to the number that `totals(row)` already holds.
///
/// Give each row to one team, whose threads share its columns in a nested reduction. Let Kokkos
/// choose the team size.
template <class ExecSpace>
void team_rows(Kokkos::View<const double**, ExecSpace> matrix,
               /*maybe_unused*/ Kokkos::View<double*, ExecSpace> totals) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Team /*maybe_unused*/ = typename Policy::member_type;
  /*maybe_unused*/ const int rows = matrix.extent_int(0);
  /*maybe_unused*/ const int columns = matrix.extent_int(1);

  // STUB:   // TODO: launch a team per row. It sums the row with a nested reduction, and then one of its
  // STUB:   // threads adds the sum to the total (about 8 lines).
  // BEGIN SOLUTION
  // No fixed team size suits every backend: Serial allows one thread, a GPU wants dozens.
  Kokkos::parallel_for(
      "team_rows", Policy(rows, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        const int row = team.league_rank();
        double sum = 0;
        Kokkos::parallel_reduce(
            Kokkos::TeamThreadRange(team, columns),
            [&](int column, double& partial) { partial += matrix(row, column); }, sum);
        // Every thread of the team now holds the whole sum, so only one of them may add it.
        Kokkos::single(Kokkos::PerTeam(team), [&] { totals(row) += sum; });
      });
  // END SOLUTION
}
