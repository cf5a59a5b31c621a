#include <dojo/backend.hpp>

namespace answer {

void hello_device(Kokkos::View<const int*, dojo::Exec> values)
    DOJO_ADAPTER({ ::hello_device<dojo::Exec>(values); });

}  // namespace answer

#include <dojo/checks.hpp>
#include <string>
#include <vector>

#include "../shared.hpp"

using namespace dojo::check;

namespace {

/// The likely reason why the @p lines for @p n values are wrong, or nothing.
const char* advice_on(const std::vector<std::string>& lines, int n) {
  if (n > 1 && lines.size() == 1 && lines.front().find("Hello", 1) != std::string::npos) {
    return "The lines have run together. printf adds no newline: end the format with \\n.";
  }
  if (n == 0 && lines.empty()) {
    return "The View was empty, so no iteration ran. The closing line is the host's to print, "
           "after a fence.";
  }
  return "";
}

}  // namespace

TEST(HelloDevice, greets_from_every_iteration) {
  for (const int n : {3, 13, 1, 0}) {
    const auto numbers = random_ints(n, -99, 99);
    std::vector<std::string> expected{"That was all " + std::to_string(n)};
    for (int i = 0; i < n; ++i) {
      expected.push_back("Hello from iteration " + std::to_string(i) + ", which holds " +
                         std::to_string(numbers[i]));
    }
    const auto values = on_device("values", numbers);
    const Printed printed = printed_by([&] { answer::hello_device(values); });
    DOJO_ASSERT(same_lines_in_any_order(printed.lines, expected)) << advice_on(printed.lines, n);
  }
}

TEST(HelloDevice, closes_after_all_greetings) {
  const auto values = on_device("values", random_ints(11, -99, 99));
  const Printed printed = printed_by([&] { answer::hello_device(values); });
  DOJO_ASSERT(arrived_before_return(printed));
  DOJO_ASSERT(!printed.lines.empty() && printed.lines.back() == "That was all 11")
      << "The last line should be \"That was all 11\". Iterations run in no set order, so the host "
         "prints it, after a fence.";
}

TEST(HelloDevice, greets_from_a_kernel) {
  const auto values = on_device("values", random_ints(9, -99, 99));
  DOJO_EXPECT(printed_in_kernel(watch_printing([&] { answer::hello_device(values); }).events, 9));
}
