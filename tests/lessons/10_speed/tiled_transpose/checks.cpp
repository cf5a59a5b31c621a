#include <dojo/backend.hpp>

namespace answer {

void transpose(Kokkos::View<const double**, Kokkos::LayoutRight, dojo::Exec> in,
               Kokkos::View<double**, Kokkos::LayoutRight, dojo::Exec> out)
    DOJO_ADAPTER({ ::transpose<dojo::Exec>(in, out); });

}  // namespace answer

#include <dojo/checks.hpp>
#include <utility>

#include "../transactions.hpp"

using namespace dojo::check;

namespace {

using Matrix = DeviceView<double**, Kokkos::LayoutRight>;

struct Outcome {
  Result is_transposed;
  Events events;
};

Outcome transpose_random_matrix(std::size_t rows, std::size_t columns) {
  const auto values = fine_doubles(rows * columns);
  std::vector<double> expected(values.size());
  for (std::size_t i = 0; i < rows; ++i) {
    for (std::size_t j = 0; j < columns; ++j) expected[j * rows + i] = values[i * columns + j];
  }
  const auto in = filled<Matrix>("in", values, rows, columns);
  const auto out = filled<Matrix>("out", std::vector<double>(values.size()), columns, rows);
  const Events events = record([&] { answer::transpose(in, out); });
  return {same_values("out", out, expected), events};
}

}  // namespace

TEST(TiledTranspose, transposes_any_shape) {
  for (const auto& [rows, columns] : {std::pair{5, 7}, {37, 67}, {33, 1}, {0, 3}}) {
    SCOPED_TRACE("in has " + std::to_string(rows) + " rows and " + std::to_string(columns) +
                 " columns");
    DOJO_ASSERT(transpose_random_matrix(rows, columns).is_transposed);
  }
}

TEST(TiledTranspose, is_one_kernel_that_uses_scratch) {
  const Events events = transpose_random_matrix(11, 13).events;
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_ASSERT(events.kernels.size() == 1)
      << events.kernels.size() << " kernels ran, where one can do all the work.";
  DOJO_EXPECT(used_scratch(events));
}

#if DOJO_SIMULATED
TEST(TiledTranspose, reads_and_writes_coalesced) {
  constexpr std::size_t rows = 32;
  constexpr std::size_t columns = 64;
  const auto counted = transpose_random_matrix(rows, columns).events.counters;
  DOJO_ASSERT(counted.loads >= rows * columns && counted.stores >= rows * columns)
      << "No kernel read and wrote the whole matrix.";
  const bool lacks_lanes = counted.vector_ranges > 0 && counted.longest_vector == 1;
  const char* const lanes = lacks_lanes ? "Each thread has only one lane: their number is the "
                                          "third argument of the TeamPolicy. "
                                        : "";
  DOJO_EXPECT(is_coalesced("loads", counted.loads, counted.load_transactions))
      << lanes
      << "While the tile is read, neighbouring threads should differ in the last index of `in`.";
  DOJO_EXPECT(is_coalesced("stores", counted.stores, counted.store_transactions))
      << lanes
      << "While the tile is written, neighbouring threads should differ in the last index of "
         "`out`.";
}
#endif
