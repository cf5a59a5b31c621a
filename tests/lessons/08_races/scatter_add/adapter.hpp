#pragma once
#include <dojo/backend.hpp>

namespace answer {

void scatter_add(Kokkos::View<const int*, dojo::Exec> from, Kokkos::View<const int*, dojo::Exec> to,
                 Kokkos::View<const double*, dojo::Exec> amounts,
                 Kokkos::View<double*, dojo::Exec> levels);

}  // namespace answer
