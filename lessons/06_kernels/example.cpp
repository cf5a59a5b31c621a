/// @file
/// Paints a picture from a member function, and retouches it with a tagged functor.
#include <Kokkos_Core.hpp>
#include <cstdio>

/// Grey values from 0 to 255.
using Pixels = Kokkos::View<int**>;

/// A brush that paints a diagonal ramp.
class Ramp {
 public:
  /// Each pixel will be @p slope brighter than the one above it, or to its left.
  explicit Ramp(int slope) : slope_(slope) {}

  /// Fills @p pixels.
  void paint(Pixels pixels) const {
    const Kokkos::MDRangePolicy<Kokkos::Rank<2>> all({0, 0},
                                                     {pixels.extent_int(0), pixels.extent_int(1)});
    Kokkos::parallel_for(
        "paint", all, KOKKOS_CLASS_LAMBDA(int i, int j) { pixels(i, j) = slope_ * (i + j); });
  }

 private:
  int slope_;
};

struct Clip {};    ///< Names the kernel that limits the brightness.
struct Invert {};  ///< Names the kernel that exchanges dark and light.

/// Two kernels on the same data.
struct Retouch {
  Pixels pixels;  ///< The picture.
  int white;      ///< The brightest value.

  /// The kernel for Clip.
  KOKKOS_FUNCTION void operator()(Clip /*tag*/, int i, int j) const {
    pixels(i, j) = Kokkos::min(pixels(i, j), white);
  }
  /// The kernel for Invert.
  KOKKOS_FUNCTION void operator()(Invert /*tag*/, int i, int j) const {
    pixels(i, j) = white - pixels(i, j);
  }
};

/// Runs the example, and fails if a result is wrong.
int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  constexpr int rows = 5;
  constexpr int columns = 8;
  const Pixels pixels("pixels", rows, columns);
  Ramp(30).paint(pixels);

  using ClipPolicy = Kokkos::MDRangePolicy<Kokkos::Rank<2>, Clip>;
  using InvertPolicy = Kokkos::MDRangePolicy<Kokkos::Rank<2>, Invert>;
  const Retouch retouch{pixels, 255};
  Kokkos::parallel_for("clip", ClipPolicy({0, 0}, {rows, columns}), retouch);
  Kokkos::parallel_for("invert", InvertPolicy({0, 0}, {rows, columns}), retouch);

  const auto result = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, pixels);
  bool right = true;
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; j < columns; ++j) {
      std::printf("%4d", result(i, j));
      right = right && result(i, j) == Kokkos::max(255 - (30 * (i + j)), 0);
    }
    std::printf("\n");
  }
  return right ? 0 : 1;
}
