/// @file
/// Start Kokkos, use it, and stop it again. New here? `./dojo read` shows the lesson.
#pragma once
#include <Kokkos_Core.hpp>

/// A whole Kokkos program in miniature: think of it as `main`. It makes an array and hands it to
/// @p work.
///
/// Start Kokkos first, with the command line @p argc and @p argv. Stop Kokkos before the function
/// ends, but only after the array is gone.
template <class Work>
void start_and_stop(int argc, char* argv[], Work work) {
  // Local variables are destroyed last to first, so the guard stops Kokkos after `numbers` is gone.
  const Kokkos::ScopeGuard guard(argc, argv);
  Kokkos::View<double*> numbers("numbers", 10);
  work(numbers);
}
