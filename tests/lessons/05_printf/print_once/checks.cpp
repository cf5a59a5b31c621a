#include <dojo/backend.hpp>

namespace answer {

void print_once(Kokkos::View<const double**, dojo::Exec> matrix)
    DOJO_ADAPTER({ ::print_once<dojo::Exec>(matrix); });

}  // namespace answer

#include <cstddef>
#include <dojo/checks.hpp>
#include <string>
#include <utility>
#include <vector>

#include "../shared.hpp"

using namespace dojo::check;

TEST(PrintOnce, prints_one_line_for_each_row) {
  using Shape = std::pair<std::size_t, std::size_t>;
  for (const auto& [rows, columns] : {Shape{3, 7}, Shape{5, 301}, Shape{2, 0}, Shape{0, 3}}) {
    SCOPED_TRACE(std::to_string(rows) + " rows of " + std::to_string(columns));
    const auto elements = random_doubles(rows * columns);
    std::vector<std::string> expected(rows);
    for (std::size_t row = 0; row < rows; ++row) {
      int negative = 0;
      for (std::size_t j = 0; j < columns; ++j)
        negative += elements[(row * columns) + j] < 0 ? 1 : 0;
      expected[row] = "row " + std::to_string(row) + ": " + std::to_string(negative) + " of " +
                      std::to_string(columns) + " negative";
    }
    const auto matrix = filled<DeviceView<double**>>("matrix", elements, rows, columns);
    const Printed printed = printed_by([&] { answer::print_once(matrix); });
    DOJO_ASSERT(same_lines_in_any_order(printed.lines, expected))
        << (printed.lines.size() > rows ? "Every thread of a team runs the body of the kernel, and "
                                          "only one of them should print."
                                        : "");
  }
}

TEST(PrintOnce, prints_from_teams_and_waits) {
  const auto matrix = filled<DeviceView<double**>>("matrix", random_doubles(45), 9, 5);
  const PrintingCall call = watch_printing([&] { answer::print_once(matrix); });
  DOJO_ASSERT(arrived_before_return(call.printed));
  // A wrong number of lines is the first check's to explain.
  DOJO_ASSERT(printed_in_kernel(call.events, call.printed.lines.size()));
#if DOJO_SIMULATED
  DOJO_EXPECT(call.events.counters.largest_team > 1)
      << "Keep the TeamPolicy with Kokkos::AUTO: the threads of a team count a row together.";
#endif
}
