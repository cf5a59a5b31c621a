/// @file
/// The same work in two orders, with the bandwidth of each. An argument sets the image's edge.
#include <Kokkos_Core.hpp>
#include <cstdio>
#include <cstdlib>

using Image = Kokkos::View<double**, Kokkos::LayoutRight>;

/// Adds 1 to each pixel of the square @p image. Neighbouring iterations lie along a row or a
/// column.
void brighten(Image image, bool along_rows) {
  const int edge = image.extent_int(0);
  Kokkos::parallel_for(
      "brighten", image.size(), KOKKOS_LAMBDA(const int pixel) {
        const int slow = pixel / edge;
        const int fast = pixel % edge;  // This one differs from one thread to the next.
        if (along_rows) {
          image(slow, fast) += 1;
        } else {
          image(fast, slow) += 1;
        }
      });
}

/// Calls brighten() twice, and returns the bandwidth of the second call.
double gigabytes_per_second(Image image, bool along_rows) {
  brighten(image, along_rows);
  Kokkos::fence();
  const Kokkos::Timer timer;
  brighten(image, along_rows);
  Kokkos::fence();
  const double bytes = 2.0 * sizeof(double) * image.size();  // One read and one write of each.
  return bytes / timer.seconds() / 1e9;
}

/// Runs the example, and fails if a pixel is wrong.
int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  const int edge = argc > 1 ? std::atoi(argv[1]) : 300;
  if (edge < 1 || edge > 30000) {
    std::fputs("The edge must be a number from 1 to 30000.\n", stderr);
    return 2;
  }
  const Image image("image", edge, edge);
  std::printf("along rows:    %.2f GB/s\n", gigabytes_per_second(image, true));
  std::printf("along columns: %.2f GB/s\n", gigabytes_per_second(image, false));

  const auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, image);
  for (int i = 0; i < edge; ++i) {
    for (int j = 0; j < edge; ++j) {
      if (host(i, j) != 4) return 1;
    }
  }
  return 0;
}
