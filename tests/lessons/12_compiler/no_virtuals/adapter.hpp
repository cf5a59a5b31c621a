#pragma once
#include <dojo/backend.hpp>

namespace answer {

void compute_drag(bool is_turbulent, Kokkos::View<const double*, dojo::Exec> speeds,
                  Kokkos::View<double*, dojo::Exec> drag);

}  // namespace answer
