#include "adapter.hpp"

#include <tiled_transpose.hpp>

namespace answer {

void transpose(Kokkos::View<const double**, Kokkos::LayoutRight, dojo::Exec> in,
               Kokkos::View<double**, Kokkos::LayoutRight, dojo::Exec> out) {
  ::transpose<dojo::Exec>(in, out);
}

}  // namespace answer
