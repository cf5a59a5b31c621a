#include <dojo/backend.hpp>
#include <functional>

namespace answer {

/// A table of the answer's own type, whatever its layout.
struct AnyTable {
  Kokkos::View<double**, Kokkos::LayoutStride, dojo::Exec> elements;
  /// Calls the answer's row_norms() on this table.
  std::function<void(Kokkos::View<double*, dojo::Exec>)> row_norms;
};

AnyTable make_table(int rows, int columns) DOJO_ADAPTER({
  const ::Table<dojo::Exec> table(Kokkos::view_alloc(Kokkos::WithoutInitializing, "table"), rows,
                                  columns);
  return {table, [table](Kokkos::View<double*, dojo::Exec> norms) {
            ::row_norms<dojo::Exec>(table, norms);
          }};
});

}  // namespace answer

#include <cmath>
#include <dojo/checks.hpp>
#include <utility>

#include "../transactions.hpp"

using namespace dojo::check;

namespace {

Events record_row_norms(int rows, int columns) {
  const auto table = answer::make_table(rows, columns);
  fill(table.elements, random_doubles(table.elements.size()));
  const auto norms = on_device("norms", random_doubles(rows));
  return record([&] { table.row_norms(norms); });
}

}  // namespace

TEST(Coalesce, finds_the_norm_of_every_row) {
  for (const auto& [rows, columns] : {std::pair{7, 5}, {37, 43}, {1, 3}, {3, 1}, {0, 4}, {4, 0}}) {
    SCOPED_TRACE(std::to_string(rows) + " rows, " + std::to_string(columns) + " columns");
    const auto table = answer::make_table(rows, columns);
    const auto values = random_doubles(table.elements.size());
    if (!values.empty()) fill(table.elements, values);
    std::vector<double> expected(rows);
    for (std::size_t i = 0; i < values.size(); ++i) expected[i / columns] += values[i] * values[i];
    for (double& norm : expected) norm = std::sqrt(norm);

    const auto norms = on_device("norms", random_doubles(rows));
    table.row_norms(norms);
    DOJO_ASSERT(same_values("norms", norms, expected, 1e-12));
  }
}

TEST(Coalesce, is_one_kernel) {
  const Events events = record_row_norms(11, 13);
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_EXPECT(events.kernels.size() == 1)
      << events.kernels.size() << " kernels ran, where one can do all the work.";
  for (const Allocation& allocation : events.allocations) {
    DOJO_EXPECT(allocation.bytes < sizeof(double) * 11 * 13)
        << "The View \"" << allocation.label
        << "\" is as large as the table. Read the table where it is: a copy in another layout "
           "costs more than it saves.";
  }
}

TEST(Coalesce, keeps_a_row_together_on_a_cpu) {
  if (separate_memory) GTEST_SKIP();
  const auto stride = answer::make_table(11, 13).elements.stride(1);
  DOJO_EXPECT(stride == 1)
      << "In a table of 11 rows, the elements of a row lie " << stride
      << " apart. A CPU thread that walks along it uses only a part of each cache "
         "line. Let the layout depend on the execution space.";
}

#if DOJO_SIMULATED
TEST(Coalesce, neighbours_read_neighbours_on_a_gpu) {
  constexpr int rows = 64;
  constexpr int columns = 96;
  const auto counted = record_row_norms(rows, columns).counters;
  DOJO_ASSERT(counted.loads >= std::uint64_t{rows} * columns) << "No kernel read the whole table.";
  DOJO_EXPECT(is_coalesced("loads", counted.loads, counted.load_transactions))
      << "Which index differs from one thread to the next, and is that the one with stride 1?";
}
#endif
