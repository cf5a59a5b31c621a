#include "adapter.hpp"

#include <stencil.hpp>

void answer::stencil(Kokkos::View<const double**, dojo::Exec> in,
                     Kokkos::View<double**, dojo::Exec> out) {
  ::stencil<dojo::Exec>(in, out);
}
