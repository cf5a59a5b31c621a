#include <dojo/backend.hpp>

namespace answer {

struct Smallest {
  double value;
  int index;
};

Smallest min_location(Kokkos::View<const double*, dojo::Exec> values) DOJO_ADAPTER({
  const auto found = ::min_location<dojo::Exec>(values);
  return {found.value, found.index};
});

}  // namespace answer

#include <algorithm>
#include <dojo/checks.hpp>

using namespace dojo::check;

namespace {

void expect_smallest_of(const std::vector<double>& values) {
  const int n = static_cast<int>(values.size());
  SCOPED_TRACE("n = " + std::to_string(n));
  const auto found = answer::min_location(on_device("values", values));
  const double smallest = *std::min_element(values.begin(), values.end());
  DOJO_ASSERT(same_value("the smallest value", found.value, smallest));
  DOJO_ASSERT(found.index >= 0 && found.index < n && values[found.index] == smallest)
      << "The smallest value, " << smallest << ", is not at the index returned, " << found.index
      << ".";
}

}  // namespace

TEST(MinLocation, finds_the_value_and_its_index) {
  // All positive, then all negative: a search that starts from zero fails one of the two.
  for (const double shift : {500.0, -500.0}) {
    for (const int n : {7, 301, 1}) {
      auto values = fine_doubles(n);
      for (double& value : values) value += shift;
      expect_smallest_of(values);
      if (HasFailure()) return;
    }
  }
}

TEST(MinLocation, looks_at_both_ends_and_copes_with_ties) {
  for (const std::vector<int>& places : {std::vector{0}, {96}, {13, 50, 77}}) {
    auto values = fine_doubles(97);
    for (const int place : places) values[place] = -200.5;
    expect_smallest_of(values);
    if (HasFailure()) return;
  }
}

TEST(MinLocation, finds_nothing_in_an_empty_view) {
  const auto found = answer::min_location(on_device("values", std::vector<double>{}));
  DOJO_EXPECT(same_value("the index for an empty View", found.index, -1));
}

TEST(MinLocation, is_one_reduction) {
  const auto values = on_device("values", fine_doubles(97));
  const Events events = record([&] { answer::min_location(values); });
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_EXPECT(events.kernels.size() == 1 && events.count(Kernel::Pattern::parallel_reduce) == 1)
      << "One parallel_reduce, and no other kernel, should find both the value and its index.";
}
