#pragma once
#include <dojo/backend.hpp>

namespace answer {

void histogram(Kokkos::View<const int*, dojo::Exec> values, int bin_width,
               Kokkos::View<int*, dojo::Exec> counts);

}  // namespace answer
