/// @file
/// Use the fast scratch level where the data fits, and the large one where it does not.
#pragma once
#include <Kokkos_Core.hpp>
#include <cstddef>

/// Returns 0 if a team on @p ExecSpace may have @p bytes of level 0 scratch, and 1 if not.
template <class ExecSpace>
int scratch_level([[maybe_unused]] std::size_t bytes) {
  // TODO: compare with the backend's own limit (2 lines).
  return 0;
}

/// Rotates each row of @p matrix left by @p shift places: by 1, `a b c` becomes `b c a`.
///
/// Give each row to one team, of a size that Kokkos chooses. The team copies its whole row into
/// scratch, at the level that scratch_level() gives. @p shift is from 0 to the width less one.
template <class ExecSpace>
void rotate_rows(Kokkos::View<double**, ExecSpace> matrix, [[maybe_unused]] int shift) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Team [[maybe_unused]] = typename Policy::member_type;
  using Scratch [[maybe_unused]] =
      Kokkos::View<double*, typename ExecSpace::scratch_memory_space, Kokkos::MemoryUnmanaged>;
  [[maybe_unused]] const int rows = matrix.extent_int(0);
  [[maybe_unused]] const int width = matrix.extent_int(1);

  // TODO: choose the level, and ask for the scratch of one row there (4 lines).
  // TODO: in the kernel, load the row into scratch and write it back rotated (about 9 lines).
}
