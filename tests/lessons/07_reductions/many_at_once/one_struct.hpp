#pragma once
#include <Kokkos_Core.hpp>

struct Summary {
  double lowest;
  double highest;
  double sum;
  int negatives;
};

template <class ExecSpace>
struct Summarise {
  using value_type = Summary;
  Kokkos::View<const double*, ExecSpace> values;

  KOKKOS_FUNCTION void init(Summary& part) const {
    using Identity = Kokkos::reduction_identity<double>;
    part = {Identity::min(), Identity::max(), 0.0, 0};
  }
  KOKKOS_FUNCTION void join(Summary& part, const Summary& other) const {
    if (other.lowest < part.lowest) part.lowest = other.lowest;
    if (other.highest > part.highest) part.highest = other.highest;
    part.sum += other.sum;
    part.negatives += other.negatives;
  }
  KOKKOS_FUNCTION void operator()(const int i, Summary& part) const {
    join(part, {values(i), values(i), values(i), values(i) < 0 ? 1 : 0});
  }
};

template <class ExecSpace>
Summary summarise(Kokkos::View<const double*, ExecSpace> values) {
  Summary summary{};
  Kokkos::parallel_reduce("all four", Kokkos::RangePolicy<ExecSpace>(0, values.size()),
                          Summarise<ExecSpace>{values}, summary);
  return summary;
}
