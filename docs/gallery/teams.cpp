#include <Kokkos_Core.hpp>

using Policy = Kokkos::TeamPolicy<>;

int main() {
  const Kokkos::ScopeGuard guard;
  const Kokkos::View<int*> x("x", 1);
  Kokkos::parallel_for(
      "share", Policy(1, Kokkos::AUTO), KOKKOS_LAMBDA(const Policy::member_type& team) {
        if (team.team_rank() > 0) return;
        x(0) = 7;
        team.team_barrier();
        if (x(0) != 7) Kokkos::abort("the value has not arrived");
      });
  Kokkos::fence();
  return 0;
}
