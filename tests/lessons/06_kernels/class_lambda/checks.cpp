#include <dojo/backend.hpp>
#include <vector>

namespace answer {

void remove_offset(Kokkos::View<double*, dojo::Exec> readings, double offset) DOJO_ADAPTER({
  // Each fence keeps the Sensor alive for its kernel, so that a captured `this` is reported as the
  // host pointer that it is, and not as a dangling one.
  const ::Sensor<dojo::Exec> sensor(readings, offset);
  sensor.remove_offset();
  Kokkos::fence("dojo::check");
});
void apply_gains(Kokkos::View<double*, dojo::Exec> readings, double offset,
                 const std::vector<double>& gains) DOJO_ADAPTER({
  const ::Sensor<dojo::Exec> sensor(readings, offset);
  sensor.apply_gains(gains);
  Kokkos::fence("dojo::check");
});

}  // namespace answer

#include <dojo/checks.hpp>
#include <string>

using namespace dojo::check;

TEST(ClassLambda, removes_the_offset) {
  for (const int n : sizes) {
    const double offset = random_double();
    auto expected = fine_doubles(n);
    const auto readings = on_device("readings", expected);
    for (double& reading : expected) reading -= offset;

    const Events events = record([&] { answer::remove_offset(readings, offset); });
    DOJO_ASSERT(same_values("readings", readings, expected));
    if (n > 1) {
      DOJO_ASSERT(computed_in_parallel(events));
    }
  }
}

TEST(ClassLambda, applies_the_gains) {
  for (const int n : sizes) {
    const int channels = n > 100 ? 97 : 3;
    SCOPED_TRACE(std::to_string(n) + " readings, " + std::to_string(channels) + " gains");
    const auto gains = random_doubles(channels);
    auto expected = fine_doubles(n);
    const auto readings = on_device("readings", expected);
    for (int i = 0; i < n; ++i) expected[i] *= gains[i % channels];

    const Events events = record([&] { answer::apply_gains(readings, random_double(), gains); });
    DOJO_ASSERT(same_values("readings", readings, expected));
    DOJO_ASSERT(transferred_at_most(events, 1, 0));
    if (n > 1) {
      DOJO_ASSERT(ran_on_given_space(events));
    }
  }
}
