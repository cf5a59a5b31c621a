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
void start_and_stop(/*maybe_unused*/ int argc, /*maybe_unused*/ char* argv[], Work work) {
  // STUB:   // TODO: start and stop Kokkos around the two lines below (1 to 4 lines).
  // BEGIN SOLUTION
  // Local variables are destroyed last to first, so the guard stops Kokkos after `numbers` is gone.
  const Kokkos::ScopeGuard guard(argc, argv);
  // END SOLUTION
  Kokkos::View<double*> numbers("numbers", 10);
  work(numbers);
}
