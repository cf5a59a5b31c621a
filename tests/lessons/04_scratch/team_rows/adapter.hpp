#pragma once
#include <dojo/backend.hpp>

namespace answer {

void team_rows(Kokkos::View<const double**, dojo::Exec> matrix,
               Kokkos::View<double*, dojo::Exec> totals);

}  // namespace answer
