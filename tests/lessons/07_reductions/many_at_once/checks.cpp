#include <dojo/backend.hpp>

namespace answer {

struct Figures {
  double lowest;
  double highest;
  double sum;
  int negatives;
};

Figures summarise(Kokkos::View<const double*, dojo::Exec> values) DOJO_ADAPTER({
  const auto summary = ::summarise<dojo::Exec>(values);
  return {summary.lowest, summary.highest, summary.sum, summary.negatives};
});

}  // namespace answer

#include <algorithm>
#include <dojo/checks.hpp>
#include <numeric>

using namespace dojo::check;

TEST(ManyAtOnce, finds_all_four_figures) {
  // Mixed signs, all positive, all negative: zero is no start for a minimum or a maximum.
  for (const double shift : {0.0, 500.0, -500.0}) {
    for (const int n : {7, 301, 1}) {
      SCOPED_TRACE("n = " + std::to_string(n));
      auto values = fine_doubles(n);
      values[n / 2] = 0;  // Zero is not negative.
      int negatives = 0;
      for (double& value : values) {
        value += shift;
        if (value < 0) ++negatives;
      }
      const auto [lowest, highest] = std::minmax_element(values.begin(), values.end());
      const auto found = answer::summarise(on_device("values", values));
      DOJO_ASSERT(same_value("lowest", found.lowest, *lowest))
          << "A minimum takes a comparison in the lambda, and the reducer Kokkos::Min.";
      DOJO_ASSERT(same_value("highest", found.highest, *highest))
          << "A maximum takes a comparison in the lambda, and the reducer Kokkos::Max.";
      DOJO_ASSERT(same_value("sum", found.sum, std::accumulate(values.begin(), values.end(), 0.0)));
      DOJO_ASSERT(same_value("negatives", found.negatives, negatives));
    }
  }
}

TEST(ManyAtOnce, makes_one_pass) {
  const auto values = on_device("values", fine_doubles(97));
  const Events events = record([&] { answer::summarise(values); });
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_ASSERT(events.kernels.size() == 1)
      << events.kernels.size() << " kernels ran. One parallel_reduce can return all four results, "
      << "and reads the data only once.";
  DOJO_EXPECT(events.count(Kernel::Pattern::parallel_reduce) == 1)
      << "The kernel should be a parallel_reduce.";
}
