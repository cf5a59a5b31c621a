#include <dojo/backend.hpp>

namespace answer {

double dot(Kokkos::View<const double*, dojo::Exec> x, Kokkos::View<const double*, dojo::Exec> y)
    DOJO_ADAPTER({ return ::dot<dojo::Exec>(x, y); });

}  // namespace answer

#include <dojo/checks.hpp>
#include <numeric>

using namespace dojo::check;

TEST(Dot, adds_every_product) {
  for (const int n : sizes) {
    SCOPED_TRACE("n = " + std::to_string(n));
    const auto x = fine_doubles(n);
    const auto y = random_doubles(n);
    DOJO_ASSERT(same_value("the dot product", answer::dot(on_device("x", x), on_device("y", y)),
                           std::inner_product(x.begin(), x.end(), y.begin(), 0.0)));
  }
}

TEST(Dot, is_one_reduction) {
  constexpr int n = 301;
  const auto x = on_device("x", random_doubles(n));
  const auto y = on_device("y", random_doubles(n));
  const Events events = record([&] { answer::dot(x, y); });
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_ASSERT(events.kernels.size() == 1 && events.count(Kernel::Pattern::parallel_reduce) == 1)
      << "One parallel_reduce, and no other kernel, should form the products and add them up.";
  for (const Allocation& allocation : events.allocations) {
    DOJO_EXPECT(allocation.bytes < n * sizeof(double))
        << "The View \"" << allocation.label
        << "\" is as large as the input. Add each product as soon as it is formed.";
  }
}
