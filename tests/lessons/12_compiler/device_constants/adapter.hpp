#pragma once
#include <dojo/backend.hpp>

namespace answer {

void blur(Kokkos::View<const double*, dojo::Exec> image, Kokkos::View<double*, dojo::Exec> blurred);

}  // namespace answer
