#include "adapter.hpp"

#include <vector_lanes.hpp>

void answer::vector_lanes(Kokkos::View<const double***, dojo::Exec> a,
                          Kokkos::View<const double**, dojo::Exec> x,
                          Kokkos::View<double**, dojo::Exec> y) {
  ::vector_lanes<dojo::Exec>(a, x, y);
}
