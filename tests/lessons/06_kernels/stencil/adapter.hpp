#pragma once
#include <dojo/backend.hpp>

namespace answer {

void stencil(Kokkos::View<const double**, dojo::Exec> in, Kokkos::View<double**, dojo::Exec> out);

}  // namespace answer
