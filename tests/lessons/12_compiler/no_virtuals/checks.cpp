#include <dojo/backend.hpp>

namespace answer {

void compute_drag(bool is_turbulent, Kokkos::View<const double*, dojo::Exec> speeds,
                  Kokkos::View<double*, dojo::Exec> drag) DOJO_ADAPTER({
  ::compute_drag<dojo::Exec>(is_turbulent ? Flow::turbulent : Flow::laminar, speeds, drag);
});

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(NoVirtuals, applies_the_chosen_law) {
  for (const int n : sizes) {
    for (const bool is_turbulent : {false, true}) {
      SCOPED_TRACE(is_turbulent ? "turbulent flow" : "laminar flow");
      auto expected = random_doubles(n);
      const auto drag = on_device("drag", random_doubles(n));
      answer::compute_drag(is_turbulent, on_device("speeds", expected), drag);
      for (double& value : expected) value *= is_turbulent ? value / 2 : 3;
      DOJO_ASSERT(same_values("drag", drag, expected));
    }
  }
}

TEST(NoVirtuals, computes_on_the_device) {
  const auto speeds = on_device("speeds", random_doubles(97));
  const auto drag = on_device("drag", random_doubles(97));
  DOJO_EXPECT(computed_in_parallel(record([&] { answer::compute_drag(true, speeds, drag); })));
}
