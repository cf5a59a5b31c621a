#include <dojo/backend.hpp>

namespace answer {

Kokkos::View<const double*, dojo::Exec> cooled_rod(int points, double slope, int steps)
    DOJO_ADAPTER({
      Rod<dojo::Exec> rod(points, slope);
      rod.cool(steps);
      return rod.temperatures();
    });

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(KernelsInClasses, starts_and_cools) {
  for (const int n : sizes) {
    for (const int steps : {0, 3}) {
      SCOPED_TRACE(std::to_string(n) + " points, " + std::to_string(steps) + " steps");
      const double slope = random_double();
      std::vector<double> expected(n);
      for (int i = 0; i < n; ++i) expected[i] = slope * i / (1 << steps);
      DOJO_ASSERT(same_values("temperatures", answer::cooled_rod(n, slope, steps), expected));
    }
  }
}

TEST(KernelsInClasses, computes_on_the_device) {
  DOJO_EXPECT(computed_in_parallel(record([] { answer::cooled_rod(97, 2, 2); })));
}
