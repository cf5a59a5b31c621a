#pragma once
#include <Kokkos_Core.hpp>

struct Located {
  double value;
  int index;
};

template <class ExecSpace>
struct Search {
  using value_type = Located;
  Kokkos::View<const double*, ExecSpace> values;

  KOKKOS_FUNCTION void init(Located& best) const { best = {0.0, -1}; }
  KOKKOS_FUNCTION void join(Located& best, const Located& other) const {
    if (other.index >= 0 && (best.index < 0 || other.value <= best.value)) best = other;
  }
  KOKKOS_FUNCTION void operator()(const int i, Located& best) const { join(best, {values(i), i}); }
};

template <class ExecSpace>
Located min_location(Kokkos::View<const double*, ExecSpace> values) {
  Located found{0.0, -1};
  Kokkos::parallel_reduce("search", Kokkos::RangePolicy<ExecSpace>(0, values.size()),
                          Search<ExecSpace>{values}, found);
  return found;
}
