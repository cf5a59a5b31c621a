#pragma once
#include <dojo/backend.hpp>

namespace answer {

Kokkos::View<double*, dojo::Exec> compact(Kokkos::View<const double*, dojo::Exec> values,
                                          double threshold);

}  // namespace answer
