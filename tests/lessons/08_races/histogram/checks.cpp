#include <dojo/backend.hpp>

namespace answer {

void histogram(Kokkos::View<const int*, dojo::Exec> values, int bin_width,
               Kokkos::View<int*, dojo::Exec> counts)
    DOJO_ADAPTER({ ::histogram<dojo::Exec>(values, bin_width, counts); });

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

namespace {

Result counts_correctly(int n, const std::vector<int>& old_counts) {
  const int bin_width = random_int(2, 12);
  const auto values = random_ints(n, 0, static_cast<int>(old_counts.size()) * bin_width - 1);
  std::vector<int> expected(old_counts.size());
  for (const int value : values) ++expected[value / bin_width];

  const auto counts = on_device("counts", old_counts);
  answer::histogram(on_device("values", values), bin_width, counts);
  return same_values("counts", counts, expected);
}

}  // namespace

TEST(Histogram, counts_every_value) {
  for (const int n : sizes) {
    for (const int bins : {5, 1, 37}) {
      SCOPED_TRACE(std::to_string(n) + " values, " + std::to_string(bins) + " bins");
      DOJO_ASSERT(counts_correctly(n, std::vector<int>(bins)));
    }
  }
}

TEST(Histogram, replaces_old_counts) {
  for (const int n : {97, 3, 0}) {
    SCOPED_TRACE(std::to_string(n) + " values, and counts that were not zero on entry");
    DOJO_ASSERT(counts_correctly(n, random_ints(11, 1000, 2000)));
  }
}

TEST(Histogram, counts_on_the_device) {
  const auto values = on_device("values", random_ints(97, 0, 109));
  const auto counts = on_device("counts", std::vector<int>(11));
  DOJO_EXPECT(computed_in_parallel(record([&] { answer::histogram(values, 10, counts); })));
}
