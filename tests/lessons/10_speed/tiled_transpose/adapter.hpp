#pragma once
#include <dojo/backend.hpp>

namespace answer {

void transpose(Kokkos::View<const double**, Kokkos::LayoutRight, dojo::Exec> in,
               Kokkos::View<double**, Kokkos::LayoutRight, dojo::Exec> out);

}  // namespace answer
