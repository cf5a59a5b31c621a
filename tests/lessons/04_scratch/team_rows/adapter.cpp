#include "adapter.hpp"

#include <team_rows.hpp>

void answer::team_rows(Kokkos::View<const double**, dojo::Exec> matrix,
                       Kokkos::View<double*, dojo::Exec> totals) {
  ::team_rows<dojo::Exec>(matrix, totals);
}
