#include <dojo/backend.hpp>

namespace answer {

Kokkos::View<double*, dojo::Exec> compact(Kokkos::View<const double*, dojo::Exec> values,
                                          double threshold)
    DOJO_ADAPTER({ return ::compact<dojo::Exec>(values, threshold); });

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

namespace {

Result compacts(const std::vector<double>& values, double threshold) {
  std::vector<double> expected;
  for (const double value : values) {
    if (value > threshold) expected.push_back(value);
  }
  const auto kept = answer::compact(on_device("values", values), threshold);
  if (kept.size() == expected.size()) return same_values("the result", kept, expected);
  return testing::AssertionFailure()
         << "The result has " << kept.size() << " elements, but " << expected.size() << " of the "
         << values.size() << " values are greater than " << threshold << ".";
}

}  // namespace

TEST(Compact, keeps_the_larger_elements_in_order) {
  for (const int n : sizes) {
    SCOPED_TRACE("n = " + std::to_string(n));
    auto values = fine_doubles(n);
    const double threshold = random_double() / 4;
    if (n > 1) values[n / 2] = threshold;  // Equal is not greater.
    DOJO_ASSERT(compacts(values, threshold));
  }
}

TEST(Compact, can_keep_all_or_none) {
  DOJO_ASSERT(compacts(fine_doubles(97), -1000));
  DOJO_ASSERT(compacts(fine_doubles(97), 1000));
}

TEST(Compact, finds_the_places_with_a_scan) {
  const auto values = on_device("values", fine_doubles(97));
  const Events events = record([&] { answer::compact(values, 0); });
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_EXPECT(events.count(Kernel::Pattern::parallel_scan) > 0)
      << "No parallel_scan ran. An element's place is the number of elements kept before it, and a "
         "scan finds that number for all of them at once.";
}
