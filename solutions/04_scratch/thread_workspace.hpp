/// @file
/// Give each thread a workspace of its own.
#pragma once
#include <Kokkos_Core.hpp>

/// Sorts @p keys into rising order, and moves each of @p columns along with its key.
/// One thread does all of it. This function is complete.
template <class Keys, class Columns>
KOKKOS_FUNCTION void sort_together(const Keys& keys, const Columns& columns) {
  for (int sorted = 1; sorted < keys.extent_int(0); ++sorted) {
    for (int j = sorted; j > 0 && keys(j) < keys(j - 1); --j) {
      Kokkos::kokkos_swap(keys(j), keys(j - 1));
      Kokkos::kokkos_swap(columns(j), columns(j - 1));
    }
  }
}

/// Sets `median_column(row)` to the column in which that row of @p samples has its median: the
/// value that sorting the row would put in the middle.
///
/// The width of a row is odd and at most 15, and no value occurs twice in a row. Each thread sorts
/// a copy of its row, with the column numbers, in scratch memory of its own.
template <class ExecSpace>
void thread_workspace(Kokkos::View<const double**, ExecSpace> samples,
                      /*maybe_unused*/ Kokkos::View<int*, ExecSpace> median_column) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Team = typename Policy::member_type;
  using ScratchSpace = typename ExecSpace::scratch_memory_space;
  using Keys /*maybe_unused*/ = Kokkos::View<double*, ScratchSpace, Kokkos::MemoryUnmanaged>;
  using Columns /*maybe_unused*/ = Kokkos::View<int*, ScratchSpace, Kokkos::MemoryUnmanaged>;
  constexpr int rows_per_team = 100;
  const int rows = samples.extent_int(0);
  /*maybe_unused*/ const int width = samples.extent_int(1);

  Policy policy((rows + rows_per_team - 1) / rows_per_team, Kokkos::AUTO);
  // STUB:   // TODO: ask for scratch in which each thread can keep `width` keys and `width` columns (2 lines).
  // BEGIN SOLUTION
  // A second request for a level would replace the first, so this one covers both Views.
  const auto bytes = Keys::shmem_size(width) + Columns::shmem_size(width);
  policy.set_scratch_size(0, Kokkos::PerThread(bytes));
  // END SOLUTION

  Kokkos::parallel_for(
      "thread_workspace", policy, KOKKOS_LAMBDA(const Team& team) {
        // STUB:         // TODO: make this thread's two Views (2 lines).
        // BEGIN SOLUTION
        // Made once and reused for every row, since scratch is never given back.
        const Keys keys(team.thread_scratch(0), width);
        const Columns columns(team.thread_scratch(0), width);
        // END SOLUTION
        const int first = team.league_rank() * rows_per_team;
        const int last = Kokkos::min(first + rows_per_team, rows);
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, first, last),
                             [&](/*maybe_unused*/ int row) {
                               // STUB:                                // TODO: fill the Views from this row, sort them, and store the
                               // STUB:                                // result (about 6 lines).
                               // STUB:                              });
                               // BEGIN SOLUTION
                               // No other thread touches these Views, so there is no barrier.
                               for (int j = 0; j < width; ++j) {
                                 keys(j) = samples(row, j);
                                 columns(j) = j;
                               }
                               sort_together(keys, columns);
                               median_column(row) = columns(width / 2);
                             });
        // END SOLUTION
      });
}
