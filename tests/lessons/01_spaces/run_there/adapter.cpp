#include "adapter.hpp"

#include <run_there.hpp>

void answer::run_there(double factor, Kokkos::View<const double*, dojo::Exec> x,
                       Kokkos::View<double*, dojo::Exec> y) {
  ::run_there<dojo::Exec>(factor, x, y);
}
