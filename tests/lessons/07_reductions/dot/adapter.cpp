#include "adapter.hpp"

#include <dot.hpp>

namespace answer {

double dot(Kokkos::View<const double*, dojo::Exec> x, Kokkos::View<const double*, dojo::Exec> y) {
  return ::dot<dojo::Exec>(x, y);
}

}  // namespace answer
