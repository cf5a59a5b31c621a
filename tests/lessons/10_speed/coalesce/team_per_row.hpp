#pragma once
#include <Kokkos_Core.hpp>

template <class ExecSpace>
using Table = Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace>;

template <class ExecSpace>
void row_norms(Table<ExecSpace> table, Kokkos::View<double*, ExecSpace> norms) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  Kokkos::parallel_for(
      "a team for each row", Policy(table.extent_int(0), Kokkos::AUTO),
      KOKKOS_LAMBDA(const typename Policy::member_type& team) {
        const int row = team.league_rank();
        double sum = 0;
        Kokkos::parallel_reduce(
            Kokkos::TeamThreadRange(team, table.extent_int(1)),
            [&](const int j, double& partial) { partial += table(row, j) * table(row, j); }, sum);
        Kokkos::single(Kokkos::PerTeam(team), [&] { norms(row) = Kokkos::sqrt(sum); });
      });
}
