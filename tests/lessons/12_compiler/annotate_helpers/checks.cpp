#include <dojo/backend.hpp>

namespace answer {

void limit_speeds(Kokkos::View<double*, dojo::Exec> x, Kokkos::View<double*, dojo::Exec> y,
                  double limit) DOJO_ADAPTER({ ::limit_speeds<dojo::Exec>(x, y, limit); });

}  // namespace answer

#include <cmath>
#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(AnnotateHelpers, slows_only_what_is_too_fast) {
  for (const int n : sizes) {
    auto east = random_doubles(n);
    auto north = random_doubles(n);
    const double limit = random_int(60, 90);
    const auto x = on_device("x", east);
    const auto y = on_device("y", north);
    answer::limit_speeds(x, y, limit);
    for (int i = 0; i < n; ++i) {
      const double factor = std::fmin(1.0, limit / std::hypot(east[i], north[i]));
      east[i] *= factor;
      north[i] *= factor;
    }
    DOJO_ASSERT(same_values("x", x, east, 1e-12));
    DOJO_ASSERT(same_values("y", y, north, 1e-12));
  }
}

TEST(AnnotateHelpers, computes_on_the_device) {
  const auto x = on_device("x", random_doubles(97));
  const auto y = on_device("y", random_doubles(97));
  DOJO_EXPECT(computed_in_parallel(record([&] { answer::limit_speeds(x, y, 50); })));
}
