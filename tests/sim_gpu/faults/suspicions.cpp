// Programs that break no rule and only compute a wrong result.
#include <Kokkos_DualView.hpp>

#include "mistake.hpp"

namespace mistakes {

constexpr const char* likely = "likely cause of the failure";

MISTAKE(mirror_is_stale, likely, "\"values_mirror\"", "not copied back") {
  const Ints values("values", n);
  const auto mirror = Kokkos::create_mirror_view(values);
  Kokkos::deep_copy(mirror, values);
  Kokkos::parallel_for("fill", Range(0, n), KOKKOS_LAMBDA(int i) { values(i) = i; });
  if (repaired) Kokkos::deep_copy(mirror, values);
  return mirror(5) == 5;  // here
}

MISTAKE(mirror_is_never_uploaded, likely, "not copied to the device View \"values\"") {
  const Ints values("values", n);
  {
    const auto mirror = Kokkos::create_mirror_view(values);
    mirror(5) = 5;  // here
    if (repaired) Kokkos::deep_copy(values, mirror);
  }
  return element(values, 5) == 5;
}

MISTAKE(device_side_is_not_marked, likely, "modify_device()") {
  Kokkos::DualView<int*, Exec> dual("dual", n);
  Kokkos::deep_copy(dual.view_device(), 3);
  if (repaired) dual.modify_device();
  dual.sync_host();
  return dual.view_host()(5) == 3;  // here
}

MISTAKE(rows_are_taken_for_contiguous, likely, "LayoutLeft") {
  const Matrix grid("grid", 3, 4);
  Kokkos::parallel_for("number", Range(0, 12), KOKKOS_LAMBDA(int k) { grid(k / 4, k % 4) = k; });
  const auto mirror = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), grid);
  int matches = 0;
  for (int k = 0; k < 12; ++k) {
    matches += k == (repaired ? mirror(k / 4, k % 4) : mirror.data()[k]) ? 1 : 0;  // here
  }
  return matches == 12;
}

MISTAKE(every_thread_adds_the_teams_sum, likely, "adds the same value", "single") {
  const auto body = KOKKOS_LAMBDA(const Team& team, int& part) {
    int row = 0;
    Kokkos::parallel_reduce(Kokkos::TeamThreadRange(team, n), [](int, int& sum) { ++sum; }, row);
    if (!repaired || team.team_rank() == 0) part += row;
  };
  int total = 0;
  Kokkos::parallel_reduce("rows", Teams(2, Kokkos::AUTO), body, total);  // here
  return total == 2 * n;
}

MISTAKE(nested_loop_sums_into_a_local, likely, "changes a local variable", "parallel_reduce") {
  const Ints out("out", 1);
  Kokkos::parallel_for(
      "row", Teams(1, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        const auto range = Kokkos::TeamThreadRange(team, n);
        int count = 0;
        if (!repaired) Kokkos::parallel_for(range, [&](int) { ++count; });  // here
        if (repaired) Kokkos::parallel_reduce(range, [](int, int& sum) { ++sum; }, count);
        Kokkos::single(Kokkos::PerTeam(team), [&] { out(0) = count; });
      });
  return element(out, 0) == n;
}

MISTAKE(poison_reaches_the_host, likely, "\"values\" at", "before it was written") {
  const Ints values = unwritten("values");
  Kokkos::parallel_for(
      "fill", Range(0, repaired ? n : n - 1), KOKKOS_LAMBDA(int i) { values(i) = 1; });
  const HostInts host("host", n);
  Kokkos::deep_copy(host, values);  // here
  return host(n - 1) == 1;
}

}  // namespace mistakes
