#include <dojo/backend.hpp>

namespace answer {

void run_there(double factor, Kokkos::View<const double*, dojo::Exec> x,
               Kokkos::View<double*, dojo::Exec> y)
    DOJO_ADAPTER({ ::run_there<dojo::Exec>(factor, x, y); });

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(RunThere, launches_a_kernel_on_the_given_space) {
  const auto x = on_device("x", fine_doubles(97));
  const auto y = on_device("y", fine_doubles(97));
  DOJO_EXPECT(computed_in_parallel(record([&] { answer::run_there(random_double(), x, y); })));
}

TEST(RunThere, updates_every_element) {
  for (const int n : sizes) {
    const double factor = random_double();
    const auto x = fine_doubles(n);
    auto expected = fine_doubles(n);
    const auto y = on_device("y", expected);
    for (int i = 0; i < n; ++i) expected[i] += factor * x[i];

    answer::run_there(factor, on_device("x", x), y);
    DOJO_ASSERT(same_values("y", y, expected));
  }
}
