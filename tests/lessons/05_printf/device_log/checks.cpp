#include <dojo/checks.hpp>
#include <string>
#include <vector>

#include "../shared.hpp"
#include "adapter.hpp"

using namespace dojo::check;

namespace {

/// Both branches of the adapter's `if` are taken.
std::vector<int> numbers_of_both_signs() {
  std::vector<int> numbers = random_ints(7, -99, 99);
  numbers[2] = random_int(1, 99);
  numbers[5] = random_int(-99, 0);
  return numbers;
}

/// Puts N for the number in a leading "[line 42]", which another check looks at.
std::string without_line_number(const std::string& line) {
  const std::string opening = "[line ";
  const std::size_t end = line.find_first_not_of("0123456789", opening.size());
  if (!line.starts_with(opening) || end == std::string::npos || end == opening.size()) return line;
  return opening + "N" + line.substr(end);
}

}  // namespace

TEST(DeviceLog, logs_from_a_kernel_when_on) {
  const std::vector<int> numbers = numbers_of_both_signs();
  std::vector<std::string> expected;
  std::vector<int> once;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::string element =
        "element " + std::to_string(i) + " is " + std::to_string(numbers[i]);
    expected.push_back("[line N] " + (numbers[i] > 0 ? element : "not positive"));
    once.push_back(numbers[i] > 0 ? 1 : 0);
  }
  const auto values = on_device("values", numbers);
  const auto evaluations = on_device("evaluations", std::vector<int>(numbers.size()));
  PrintingCall call = watch_printing([&] { answer::log_while_on(values, evaluations); });
  for (std::string& line : call.printed.lines) line = without_line_number(line);
  DOJO_ASSERT(same_lines_in_any_order(call.printed.lines, expected))
      << "The kernel logs a positive element after an `if`, and \"not positive\" after its `else`, "
         "both with no braces.";
  DOJO_EXPECT(same_values("evaluations", evaluations, once))
      << "Each argument should be evaluated once.";
  DOJO_EXPECT(printed_in_kernel(call.events, numbers.size()));
}

TEST(DeviceLog, names_the_line_of_the_call) {
  int line = 0;
  const Printed printed = printed_by([&] { line = answer::log_from_host(); });
  DOJO_EXPECT(
      same_lines_in_any_order(printed.lines, {"[line " + std::to_string(line) + "] on the host"}));
}

TEST(DeviceLog, suits_a_cuda_kernel) {
  const std::string code =
      std::string(answer::expansion_while_on()) + answer::expansion_while_off();
  DOJO_EXPECT(code.find("if constexpr") == std::string::npos)
      << "The macro uses `if constexpr`. CUDA's compiler would refuse a kernel that first uses a "
         "captured variable in a DEVICE_LOG. Use a plain `if`, or choose with `#if`.";
}

TEST(DeviceLog, does_nothing_when_off) {
  const std::vector<int> numbers = numbers_of_both_signs();
  const auto values = on_device("values", numbers);
  const auto evaluations = on_device("evaluations", std::vector<int>(numbers.size()));
  const Printed printed = printed_by([&] { answer::log_while_off(values, evaluations); });
  DOJO_ASSERT(printed.lines.empty())
      << "With DEVICE_LOG_ENABLED set to 0, the macro printed \"" << printed.lines.front() << "\".";
  const std::vector<int> counts = values_of(evaluations);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    DOJO_ASSERT(counts[i] <= 0)
        << "With DEVICE_LOG_ENABLED set to 0, an argument was still evaluated.";
    DOJO_ASSERT(counts[i] == (numbers[i] > 0 ? 0 : -1))
        << "In `if (...) DEVICE_LOG(...); else ...` the `else` ran at the wrong time: it was taken "
           "by an `if` inside the macro. Make the macro one whole statement.";
  }
}
