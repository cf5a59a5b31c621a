#include <dojo/backend.hpp>

namespace answer {

Kokkos::View<double*, dojo::Exec> evenly_spaced(int n, double start, double step)
    DOJO_ADAPTER({ return ::evenly_spaced<dojo::Exec>(n, start, step); });

}  // namespace answer

#include <dojo/checks.hpp>
#include <vector>

using namespace dojo::check;

TEST(NoInit, skips_the_zeros) {
  const Events events = record([] { answer::evenly_spaced(97, 2.5, 0.25); });
  for (const Allocation& allocation : events.allocations) {
    DOJO_ASSERT(!allocation.initialised)
        << "The View \"" << allocation.label
        << "\" was filled with zeros when it was made. Allocate it without initializing.";
  }
  DOJO_EXPECT(events.count(Copy::Direction::fill) == 0)
      << "The View was filled by deep_copy, which costs as much as the zeros would have.";
}

TEST(NoInit, writes_every_element) {
  for (const int n : sizes) {
    const double start = random_double();
    const double step = random_double();
    std::vector<double> expected(n);
    for (int i = 0; i < n; ++i) expected[i] = start + i * step;
    DOJO_ASSERT(same_values("points", answer::evenly_spaced(n, start, step), expected));
  }
}

TEST(NoInit, writes_them_in_a_kernel) {
  DOJO_EXPECT(computed_in_parallel(record([] { answer::evenly_spaced(97, 2.5, 0.25); })));
}
