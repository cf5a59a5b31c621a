#pragma once
#include <dojo/backend.hpp>

namespace answer {

void run_there(double factor, Kokkos::View<const double*, dojo::Exec> x,
               Kokkos::View<double*, dojo::Exec> y);

}  // namespace answer
