#pragma once
#include <dojo/backend.hpp>

namespace answer {

Kokkos::View<double*, dojo::Exec> evenly_spaced(int n, double start, double step);

}  // namespace answer
