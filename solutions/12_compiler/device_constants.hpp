/// @file
/// Bring a table of constants to a kernel.
#pragma once
#include <Kokkos_Core.hpp>

/// The weights of a value's left neighbour, of itself and of its right neighbour.
inline constexpr double blur_weights[3] = {0.25, 0.625, 0.125};

/// No result is larger than this.
inline constexpr double brightest = 50;

/// Sets blurred(i) to the weighted sum of image(i) to image(i + 2), but to no more than #brightest,
/// with a kernel on ExecSpace. @p image has two elements more than @p blurred.
template <class ExecSpace>
void blur(Kokkos::View<const double*, ExecSpace> image, Kokkos::View<double*, ExecSpace> blurred) {
  // STUB:   // TODO: this gives the right numbers on a CPU. Make it build for a GPU (about 4 lines).
  // BEGIN SOLUTION
  // The lambda captures these locals, and so takes them to the device.
  const Kokkos::Array<double, 3> weights{blur_weights[0], blur_weights[1], blur_weights[2]};
  const double most = brightest;
  // END SOLUTION
  Kokkos::parallel_for(
      "blur", Kokkos::RangePolicy<ExecSpace>(0, blurred.size()), KOKKOS_LAMBDA(const int i) {
        double sum = 0;
        // STUB:         for (int k = 0; k < 3; ++k) sum += blur_weights[k] * image(i + k);
        // STUB:         blurred(i) = Kokkos::min(sum, brightest);
        // BEGIN SOLUTION
        for (int k = 0; k < 3; ++k) sum += weights[k] * image(i + k);
        blurred(i) = Kokkos::min(sum, most);
        // END SOLUTION
      });
}
