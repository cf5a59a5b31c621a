/// @file
/// Measure how long asynchronous work takes.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns the mean time in seconds that one call of `work()` keeps @p exec busy.
///
/// `work()` queues kernels on the instance @p exec and returns without waiting. Call it once to
/// warm up, untimed, and then @p repeats times (at least 1) on the clock. Whatever @p exec was
/// still doing before must not count.
///
/// Use `Timer` as you would use Kokkos::Timer. The checks put a clock of their own in its place.
template <class Timer = Kokkos::Timer, class ExecSpace, class Work>
double seconds_per_call(/*maybe_unused*/ const ExecSpace& exec, /*maybe_unused*/ const Work& work,
                        /*maybe_unused*/ int repeats) {
  // STUB:   // TODO: warm up, then time the repeats from an idle device to an idle device (about 6 lines).
  // STUB:   return 0;
  // BEGIN SOLUTION
  work();
  // Without this wait, the warm-up and all that was queued before it would run on our clock.
  exec.fence("before timing");

  const Timer timer;
  for (int repeat = 0; repeat < repeats; ++repeat) work();
  // Without this one, the clock would show only how long it took to queue the kernels.
  exec.fence("after timing");
  return timer.seconds() / repeats;
  // END SOLUTION
}
