#include <dojo/bench.hpp>

#include "adapter.hpp"

namespace dojo::bench {
namespace {

constexpr double rx = 0.125;
constexpr double ry = 0.25;

std::string mistake_in(const answer::Field& next) {
  const int nx = next.extent_int(0);
  const int ny = next.extent_int(1);
  int wrong = 0;
  Kokkos::parallel_reduce(
      "verify", Kokkos::RangePolicy<Exec>(0, next.size()),
      KOKKOS_LAMBDA(const int point, int& count) {
        const int i = point % nx;
        const int j = point / nx;
        double expected = 0;  // The edges stay as they were allocated.
        if (i > 0 && j > 0 && i < nx - 1 && j < ny - 1) {
          expected = (1 - 2 * rx - 2 * ry) * sample(point) +
                     rx * (sample(point - 1) + sample(point + 1)) +
                     ry * (sample(point - nx) + sample(point + nx));
        }
        if (!is_close(next(i, j), expected)) ++count;
      },
      wrong);
  return wrong_elements("next", wrong, nx * ny);
}

}  // namespace

Workload make_workload(int elements) {
  const int nx = square_edge(elements);
  const int ny = nx - 64;  // Not square, so that mixing up the two shows.
  const answer::Field now("now", nx, ny);
  const answer::Field next("next", nx, ny);
  Kokkos::parallel_for(
      "fill", Kokkos::RangePolicy<Exec>(0, now.size()),
      KOKKOS_LAMBDA(const int point) { now(point % nx, point / nx) = sample(point); });

  // Each inner point is read once and written once, if the cache supplies the neighbours.
  return {"one step on " + std::to_string(nx) + " by " + std::to_string(ny) + " points",
          2.0 * sizeof(double) * (nx - 2) * (ny - 2),
          [now, next] { answer::heat_step(Exec(), now, next, rx, ry); },
          [next] { return mistake_in(next); }};
}

}  // namespace dojo::bench
