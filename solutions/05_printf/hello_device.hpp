/// @file
/// Say hello from a kernel.
#pragma once
#include <Kokkos_Core.hpp>

/// Prints a line for each element of @p values from a kernel, in any order, and after them all a
/// closing line from the host. For the values 17 and -4:
///
///     Hello from iteration 1, which holds -4
///     Hello from iteration 0, which holds 17
///     That was all 2
///
/// Print each line with one call. All of the text has appeared when the function returns.
template <class ExecSpace>
void hello_device(Kokkos::View<const int*, ExecSpace> values) {
  /*maybe_unused*/ const int n = values.extent_int(0);
  // STUB:   // TODO: print the greetings in a kernel, wait for them, and print the last line (about 6 lines).
  // BEGIN SOLUTION
  Kokkos::parallel_for(
      "hello_device", Kokkos::RangePolicy<ExecSpace>(0, n), KOKKOS_LAMBDA(int i) {
        Kokkos::printf("Hello from iteration %d, which holds %d\n", i, values(i));
      });
  // The launch returns at once. Without the fence, the closing line would come first on a GPU.
  Kokkos::fence("hello_device: wait for the greetings");
  Kokkos::printf("That was all %d\n", n);
  // END SOLUTION
}
