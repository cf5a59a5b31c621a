/// @file
/// Compares values, and shows the first few that differ.
#pragma once
#include <cstddef>
#include <dojo/checks/expect.hpp>
#include <dojo/checks/views.hpp>
#include <string>
#include <vector>

namespace dojo::check {

namespace detail {

/// `long double` holds every 64-bit integer and every double.
using Numbers = std::vector<long double>;

Result same_numbers(const std::string& name, const Numbers& actual, const Numbers& expected,
                    const std::vector<std::size_t>& extents, double tolerance);

template <class T>
Numbers as_numbers(const std::vector<T>& values) {
  Numbers numbers(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) numbers[i] = static_cast<long double>(values[i]);
  return numbers;
}

}  // namespace detail

/// Whether the vector called @p name in the exercise equals @p expected.
/// @p tolerance is relative above 1 and absolute below it. A NaN equals only a NaN.
template <class T>
Result same_values(const std::string& name, const std::vector<T>& actual,
                   const std::vector<T>& expected, double tolerance = 0) {
  return detail::same_numbers(name, detail::as_numbers(actual), detail::as_numbers(expected),
                              std::vector<std::size_t>(1, actual.size()), tolerance);
}

/// The same for a View of any rank, layout and space; @p expected is in the order of values_of().
template <class DataType, class... Properties>
Result same_values(
    const std::string& name, const Kokkos::View<DataType, Properties...>& actual,
    const std::vector<typename Kokkos::View<DataType, Properties...>::non_const_value_type>&
        expected,
    double tolerance = 0) {
  return detail::same_numbers(name, detail::as_numbers(values_of(actual)),
                              detail::as_numbers(expected), detail::elements_of(actual).extents,
                              tolerance);
}

/// The same for one number.
Result same_value(const std::string& name, long double actual, long double expected,
                  double tolerance = 0);

/// Whether @p view has the @p expected extents.
template <class View>
Result has_extents(const std::string& name, const View& view,
                   const std::vector<std::size_t>& expected) {
  const std::vector<std::size_t> actual = detail::elements_of(view).extents;
  if (actual == expected) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << name << " has the extents " << testing::PrintToString(actual) << ", and should have "
         << testing::PrintToString(expected) << ". ";
}

}  // namespace dojo::check
