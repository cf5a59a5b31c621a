#include <dojo/bench.hpp>

#include "adapter.hpp"

namespace dojo::bench {
namespace {

using Matrix = Kokkos::View<double**, Kokkos::LayoutRight, Exec>;

std::string mistake_in(const Matrix& out) {
  const int rows = out.extent_int(1);
  const int columns = out.extent_int(0);
  int wrong = 0;
  Kokkos::parallel_reduce(
      "verify", Kokkos::RangePolicy<Exec>(0, out.size()),
      KOKKOS_LAMBDA(const int element, int& count) {
        const int i = element % rows;
        const int j = element / rows;
        if (out(j, i) != sample(i * columns + j)) ++count;
      },
      wrong);
  return wrong_elements("out", wrong, rows * columns);
}

}  // namespace

Workload make_workload(int elements) {
  const int rows = square_edge(elements);
  const int columns = rows - 64;  // Not square, so that mixing up the two shows.
  const Matrix in("in", rows, columns);
  const Matrix out("out", columns, rows);
  Kokkos::parallel_for(
      "fill", Kokkos::RangePolicy<Exec>(0, in.size()), KOKKOS_LAMBDA(const int element) {
        in(element / columns, element % columns) = sample(element);
      });

  return {std::to_string(rows) + " by " + std::to_string(columns) + " doubles",
          2.0 * sizeof(double) * rows * columns, [in, out] { answer::transpose(in, out); },
          [out] { return mistake_in(out); }};
}

}  // namespace dojo::bench
