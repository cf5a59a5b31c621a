#include "adapter.hpp"

#include <scatter_add.hpp>

namespace answer {

void scatter_add(Kokkos::View<const int*, dojo::Exec> from, Kokkos::View<const int*, dojo::Exec> to,
                 Kokkos::View<const double*, dojo::Exec> amounts,
                 Kokkos::View<double*, dojo::Exec> levels) {
  ::scatter_add<dojo::Exec>(from, to, amounts, levels);
}

}  // namespace answer
