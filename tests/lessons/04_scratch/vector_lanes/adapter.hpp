#pragma once
#include <dojo/backend.hpp>

namespace answer {

void vector_lanes(Kokkos::View<const double***, dojo::Exec> a,
                  Kokkos::View<const double**, dojo::Exec> x, Kokkos::View<double**, dojo::Exec> y);

}  // namespace answer
