#pragma once
#include <dojo/backend.hpp>

namespace answer {

void find_bad_values(Kokkos::View<double*, dojo::Exec> values, double limit);

}  // namespace answer
