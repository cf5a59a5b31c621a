/// @file
/// Print one line per team.
#pragma once
#include <Kokkos_Core.hpp>

/// Prints one line for each row of @p matrix from a kernel, in any order, which says how many of
/// its elements are negative:
///
///     row 2: 5 of 40 negative
///
/// Print each line with one call. All of the text has appeared when the function returns.
template <class ExecSpace>
void print_once(Kokkos::View<const double**, ExecSpace> matrix) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Team = typename Policy::member_type;
  const int columns = matrix.extent_int(1);

  Kokkos::parallel_for(
      "print_once", Policy(matrix.extent_int(0), Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        const int row = team.league_rank();
        int negative = 0;
        Kokkos::parallel_reduce(
            Kokkos::TeamThreadRange(team, columns),
            [&](int column, int& partial) { partial += matrix(row, column) < 0 ? 1 : 0; },
            negative);
        // STUB:         // TODO: print the line of this row, once (about 3 lines).
        // BEGIN SOLUTION
        // Every thread of the team gets here, and each would print the same line.
        Kokkos::single(Kokkos::PerTeam(team), [&] {
          Kokkos::printf("row %d: %d of %d negative\n", row, negative, columns);
        });
        // END SOLUTION
      });
  // STUB:   // TODO: wait for the lines.
  // BEGIN SOLUTION
  Kokkos::fence("print_once: wait for the lines");
  // END SOLUTION
}
