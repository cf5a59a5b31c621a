#include "adapter.hpp"

#include <kernels_in_classes.hpp>

namespace answer {

Kokkos::View<const double*, dojo::Exec> cooled_rod(int points, double slope, int steps) {
  Rod<dojo::Exec> rod(points, slope);
  rod.cool(steps);
  return rod.temperatures();
}

}  // namespace answer
