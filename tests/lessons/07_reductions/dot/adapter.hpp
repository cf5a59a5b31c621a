#pragma once
#include <dojo/backend.hpp>

namespace answer {

double dot(Kokkos::View<const double*, dojo::Exec> x, Kokkos::View<const double*, dojo::Exec> y);

}  // namespace answer
