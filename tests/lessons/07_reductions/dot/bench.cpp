#include <dojo/bench.hpp>
#include <memory>

#include "adapter.hpp"

namespace dojo::bench {

Workload make_workload(int elements) {
  const Kokkos::View<double*, Exec> x("x", elements);
  const Kokkos::View<double*, Exec> y("y", elements);
  Kokkos::parallel_for(
      "fill", Kokkos::RangePolicy<Exec>(0, elements), KOKKOS_LAMBDA(const int i) {
        x(i) = sample(i);
        y(i) = sample(i + 1);
      });

  const auto result = std::make_shared<double>(0);
  const auto mistake = [result, elements]() -> std::string {
    double expected = 0;
    for (int i = 0; i < elements; ++i) expected += sample(i) * sample(i + 1);
    if (*result == expected) return "";
    return "it returned " + std::to_string(*result) + ", and not " + std::to_string(expected);
  };
  return {"two vectors of " + std::to_string(elements) + " doubles",
          2.0 * sizeof(double) * elements, [result, x, y] { *result = answer::dot(x, y); },
          mistake};
}

}  // namespace dojo::bench
