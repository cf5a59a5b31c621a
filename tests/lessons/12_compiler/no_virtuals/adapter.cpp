#include "adapter.hpp"

#include <no_virtuals.hpp>

namespace answer {

void compute_drag(bool is_turbulent, Kokkos::View<const double*, dojo::Exec> speeds,
                  Kokkos::View<double*, dojo::Exec> drag) {
  ::compute_drag<dojo::Exec>(is_turbulent ? Flow::turbulent : Flow::laminar, speeds, drag);
}

}  // namespace answer
