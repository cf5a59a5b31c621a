/// @file
/// Watches one element of a kernel converge, without drowning in the output of the others.
#include <Kokkos_Core.hpp>

/// Prints a warning with its place in the source, if @p condition holds.
#define WARN_IF(condition, format, ...)                                                      \
  do {                                                                                       \
    if (condition) {                                                                         \
      Kokkos::printf("warning, line %d: " format "\n", __LINE__ __VA_OPT__(, ) __VA_ARGS__); \
    }                                                                                        \
  } while (false)

/// Sets `roots(i)` to the square root of i + 1 by Newton's method, and traces element @p watched.
void square_roots(Kokkos::View<double*> roots, int watched) {
  Kokkos::parallel_for(
      "square_roots", roots.size(), KOKKOS_LAMBDA(int i) {
        const double square = i + 1;
        double x = square;
        for (int step = 0; step < 10; ++step) {
          x = (x + square / x) / 2;
          if (i == watched) Kokkos::printf("element %d, step %d: %.17g\n", i, step, x);
        }
        WARN_IF(!Kokkos::isfinite(x), "element %d has diverged", i);
        roots(i) = x;
      });
  Kokkos::fence("square_roots: wait for the trace");
  Kokkos::printf("%llu roots are done\n", static_cast<unsigned long long>(roots.size()));
}

/// Runs the example, and fails if a result is wrong.
int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  const Kokkos::View<double*> roots("roots", 1000);
  square_roots(roots, 499);

  const auto result = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, roots);
  bool right = true;
  for (int i = 0; i < result.extent_int(0); ++i) {
    right = right && Kokkos::abs(result(i) - Kokkos::sqrt(i + 1.0)) < 1e-12;
  }
  return right ? 0 : 1;
}
