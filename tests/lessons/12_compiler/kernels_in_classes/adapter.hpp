#pragma once
#include <dojo/backend.hpp>

namespace answer {

Kokkos::View<const double*, dojo::Exec> cooled_rod(int points, double slope, int steps);

}  // namespace answer
