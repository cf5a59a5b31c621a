#include <dojo/bench.hpp>

#include "adapter.hpp"

namespace dojo::bench {
namespace {

constexpr int columns = 48;

std::string mistake_in(const Kokkos::View<double*, Exec>& norms) {
  int wrong = 0;
  Kokkos::parallel_reduce(
      "verify", Kokkos::RangePolicy<Exec>(0, norms.size()),
      KOKKOS_LAMBDA(const int row, int& count) {
        double sum = 0;
        for (int j = 0; j < columns; ++j)
          sum += sample(row * columns + j) * sample(row * columns + j);
        if (!is_close(norms(row), Kokkos::sqrt(sum))) ++count;
      },
      wrong);
  return wrong_elements("norms", wrong, norms.extent_int(0));
}

}  // namespace

Workload make_workload(int elements) {
  const int rows = elements / columns / 32 * 32;
  const answer::AnyTable table = answer::make_table(rows, columns);
  const auto cells = table.elements;
  Kokkos::parallel_for(
      "fill", Kokkos::RangePolicy<Exec>(0, rows), KOKKOS_LAMBDA(const int row) {
        for (int j = 0; j < columns; ++j) cells(row, j) = sample(row * columns + j);
      });

  const Kokkos::View<double*, Exec> norms("norms", rows);
  return {std::to_string(rows) + " rows of " + std::to_string(columns) + " doubles",
          (columns + 1.0) * rows * sizeof(double), [table, norms] { table.row_norms(norms); },
          [norms] { return mistake_in(norms); }};
}

}  // namespace dojo::bench
