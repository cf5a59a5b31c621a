#pragma once
#include <dojo/backend.hpp>

namespace answer {

void limit_speeds(Kokkos::View<double*, dojo::Exec> x, Kokkos::View<double*, dojo::Exec> y,
                  double limit);

}  // namespace answer
