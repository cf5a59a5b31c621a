#include <dojo/backend.hpp>

namespace answer {

void team_rows(Kokkos::View<const double**, dojo::Exec> matrix,
               Kokkos::View<double*, dojo::Exec> totals)
    DOJO_ADAPTER({ ::team_rows<dojo::Exec>(matrix, totals); });

}  // namespace answer

#include <cstddef>
#include <dojo/checks.hpp>
#include <string>
#include <utility>

#include "../shared.hpp"

using namespace dojo::check;

TEST(TeamRows, adds_each_row_to_its_total) {
  using Shape = std::pair<std::size_t, std::size_t>;
  for (const auto& [rows, columns] :
       {Shape{5, 7}, Shape{3, 301}, Shape{11, 1}, Shape{2, 0}, Shape{0, 3}}) {
    SCOPED_TRACE(std::to_string(rows) + " rows of " + std::to_string(columns));
    const auto elements = fine_doubles(rows * columns);
    const auto before = fine_doubles(rows);
    auto expected = before;
    const auto totals = on_device("totals", expected);
    for (std::size_t i = 0; i < elements.size(); ++i) expected[i / columns] += elements[i];

    const auto matrix = filled<DeviceView<double**>>("matrix", elements, rows, columns);
    const Events events = record([&] { answer::team_rows(matrix, totals); });
    DOJO_ASSERT(same_values("totals", totals, expected))
        << (ran_on_given_space(events) && values_of(totals) == before
                ? "No total has changed. A reduction's lambda must take its partial sum by "
                  "reference, as `double& partial`, and one thread must then add the sum to the "
                  "total."
                : "");
  }
}

TEST(TeamRows, a_team_shares_each_row) {
  const auto matrix = filled<DeviceView<double**>>("matrix", fine_doubles(201), 3, 67);
  const auto totals = on_device("totals", fine_doubles(3));
  const Events events = record([&] { answer::team_rows(matrix, totals); });
  DOJO_ASSERT(worked_in_teams(events));
#if DOJO_SIMULATED
  DOJO_EXPECT(events.counters.thread_ranges > 0)
      << "The threads of a team do not share the columns. Sum them with a parallel_reduce over a "
         "Kokkos::TeamThreadRange.";
#endif
}
