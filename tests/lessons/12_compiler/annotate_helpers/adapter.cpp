#include "adapter.hpp"

#include <annotate_helpers.hpp>

namespace answer {

void limit_speeds(Kokkos::View<double*, dojo::Exec> x, Kokkos::View<double*, dojo::Exec> y,
                  double limit) {
  ::limit_speeds<dojo::Exec>(x, y, limit);
}

}  // namespace answer
