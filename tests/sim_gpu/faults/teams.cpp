#include "mistake.hpp"

namespace mistakes {

MISTAKE(early_return_before_a_barrier, "teams", "never reaches a team_barrier") {
  Kokkos::parallel_for(
      "ragged", Teams(2, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        if (!repaired && team.team_rank() >= 10) return;
        team.team_barrier();  // here
      });
  return true;
}

MISTAKE(barrier_inside_a_nested_loop, "teams", "kernel \"loop\"", "team_barrier") {
  Kokkos::parallel_for(
      "loop", Teams(2, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, n), [&](int) {
          if (!repaired) team.team_barrier();  // here
        });
        team.team_barrier();
      });
  return true;
}

MISTAKE(reduction_inside_single, "teams", "never reaches a nested reduction") {
  Kokkos::parallel_for(
      "once", Teams(2, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        const auto reduce = [&] {
          int total = 0;
          const auto add = [](int i, int& sum) { sum += i; };
          Kokkos::parallel_reduce(Kokkos::TeamThreadRange(team, n), add, total);  // here
        };
        repaired ? reduce() : Kokkos::single(Kokkos::PerTeam(team), reduce);
      });
  return true;
}

MISTAKE(vector_loop_inside_single, "teams", "lane") {
  Kokkos::parallel_for(
      "lanes", Teams(1, 2, 4), KOKKOS_LAMBDA(const Team& team) {
        const auto loop = [&] {
          Kokkos::parallel_for(Kokkos::ThreadVectorRange(team, n), [](int) {});  // here
        };
        repaired ? loop() : Kokkos::single(Kokkos::PerThread(team), loop);
      });
  return true;
}

struct Nothing {
  template <class... Arguments>
  KOKKOS_FUNCTION void operator()(const Arguments&... /*unused*/) const {}
};

MISTAKE(team_is_too_large, "teams", "team size of 256 with vector length 8", "1024") {
  Kokkos::parallel_for("big", Teams(1, repaired ? 128 : 256, 8), Nothing());  // here
  return true;
}

MISTAKE(scratch_is_too_large, "teams", "65536 bytes of level 0 scratch", "49152") {
  Teams policy(1, 64);
  policy.set_scratch_size(repaired ? 1 : 0, Kokkos::PerThread(1024));
  Kokkos::parallel_for("big", policy, Nothing());  // here
  return true;
}

MISTAKE(tile_is_too_large, "teams", "tile", "1024") {
  using Cells = Kokkos::MDRangePolicy<Exec, Kokkos::Rank<2>>;
  const int edge = repaired ? 16 : 64;
  Kokkos::parallel_for("big", Cells({0, 0}, {n, n}, {edge, edge}), Nothing());  // here
  return true;
}

MISTAKE(waits_for_another_team, "teams", "waits for ever", "\"flag\"") {
  const Ints flag("flag", 1);
  Kokkos::parallel_for(
      "wait", Teams(repaired ? 1 : 2, 4), KOKKOS_LAMBDA(const Team& team) {
        if (team.league_rank() == 0 && team.team_rank() == 0) Kokkos::atomic_store(&flag(0), 1);
        while (Kokkos::atomic_load(&flag(0)) == 0) continue;  // here
      });
  return true;
}

}  // namespace mistakes
