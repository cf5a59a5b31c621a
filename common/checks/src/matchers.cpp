#include <algorithm>
#include <cmath>
#include <dojo/checks/matchers.hpp>
#include <sstream>

namespace dojo::check {
namespace {

constexpr int differences_shown = 3;

bool close_enough(long double actual, long double expected, double tolerance) {
  if (std::isnan(expected)) return std::isnan(actual);
  if (std::isinf(expected)) return actual == expected;
  return std::abs(actual - expected) <= tolerance * std::max(1.0L, std::abs(expected));
}

std::string number_text(long double value, int digits) {
  std::ostringstream text;
  text.precision(digits);
  text << value;
  return text.str();
}

std::string difference_text(const std::string& name, long double actual, long double expected) {
  const int digits = number_text(actual, 12) == number_text(expected, 12) ? 20 : 12;
  return name + " is " + number_text(actual, digits) + ", and should be " +
         number_text(expected, digits);
}

std::string index_text(std::size_t position, const std::vector<std::size_t>& extents) {
  std::string text;
  for (auto extent = extents.rbegin(); extent != extents.rend(); ++extent) {
    text.insert(0, std::to_string(position % *extent) + (text.empty() ? "" : ", "));
    position /= *extent;
  }
  return "(" + text + ")";
}

}  // namespace

Result detail::same_numbers(const std::string& name, const Numbers& actual, const Numbers& expected,
                            const std::vector<std::size_t>& extents, double tolerance) {
  if (actual.size() != expected.size()) {
    return testing::AssertionFailure() << name << " has " << actual.size()
                                       << " elements, and should have " << expected.size() << ". ";
  }
  int wrong = 0;
  std::string examples;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (close_enough(actual[i], expected[i], tolerance)) continue;
    if (++wrong > differences_shown) continue;
    examples += "\n  " + difference_text(name + index_text(i, extents), actual[i], expected[i]);
  }
  if (wrong == 0) return testing::AssertionSuccess();
  return testing::AssertionFailure() << name << " is wrong in " << wrong << " of " << actual.size()
                                     << " elements:" << examples << "\n";
}

Result same_value(const std::string& name, long double actual, long double expected,
                  double tolerance) {
  if (close_enough(actual, expected, tolerance)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << difference_text(name, actual, expected) << ". ";
}

}  // namespace dojo::check
