/// @file
/// Use the fast scratch level where the data fits, and the large one where it does not.
#pragma once
#include <Kokkos_Core.hpp>
#include <cstddef>

/// Returns 0 if a team on @p ExecSpace may have @p bytes of level 0 scratch, and 1 if not.
template <class ExecSpace>
int scratch_level(/*maybe_unused*/ std::size_t bytes) {
  // STUB:   // TODO: compare with the backend's own limit (2 lines).
  // STUB:   return 0;
  // BEGIN SOLUTION
  // The limit differs between backends, and between models of GPU.
  const std::size_t limit = Kokkos::TeamPolicy<ExecSpace>::scratch_size_max(0);
  return bytes <= limit ? 0 : 1;
  // END SOLUTION
}

/// Rotates each row of @p matrix left by @p shift places: by 1, `a b c` becomes `b c a`.
///
/// Give each row to one team, of a size that Kokkos chooses. The team copies its whole row into
/// scratch, at the level that scratch_level() gives. @p shift is from 0 to the width less one.
template <class ExecSpace>
void rotate_rows(Kokkos::View<double**, ExecSpace> matrix, /*maybe_unused*/ int shift) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Team /*maybe_unused*/ = typename Policy::member_type;
  using Scratch /*maybe_unused*/ =
      Kokkos::View<double*, typename ExecSpace::scratch_memory_space, Kokkos::MemoryUnmanaged>;
  /*maybe_unused*/ const int rows = matrix.extent_int(0);
  /*maybe_unused*/ const int width = matrix.extent_int(1);

  // STUB:   // TODO: choose the level, and ask for the scratch of one row there (4 lines).
  // STUB:   // TODO: in the kernel, load the row into scratch and write it back rotated (about 9 lines).
  // BEGIN SOLUTION
  // shmem_size includes room for alignment, and that has to fit as well.
  const std::size_t bytes = Scratch::shmem_size(width);
  const int level = scratch_level<ExecSpace>(bytes);
  Policy policy(rows, Kokkos::AUTO);
  policy.set_scratch_size(level, Kokkos::PerTeam(bytes));
  Kokkos::parallel_for(
      "rotate_rows", policy, KOKKOS_LAMBDA(const Team& team) {
        const int row = team.league_rank();
        const Scratch copy(team.team_scratch(level), width);
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, width),
                             [&](int j) { copy(j) = matrix(row, j); });
        // Level 1 is shared by the team just as level 0 is, and needs the same barrier.
        team.team_barrier();
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, width),
                             [&](int j) { matrix(row, j) = copy((j + shift) % width); });
      });
  // END SOLUTION
}
