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

/// Returns a View that has got its values from the host.
Ints uploaded() {
  Ints values("values", n);
  const HostInts source("source", n);
  source(5) = 5;
  Kokkos::deep_copy(values, source);
  return values;
}

MISTAKE(new_mirror_is_taken_for_a_copy, likely, "\"values_mirror\"", "not copied back") {
  const Ints values = uploaded();
  const auto mirror = Kokkos::create_mirror_view(values);
  if (repaired) Kokkos::deep_copy(mirror, values);
  return mirror(5) == 5;  // here
}

MISTAKE(empty_mirror_is_passed_on, likely, "\"values\" had changed", "not copied back") {
  const Ints values = uploaded();
  const Ints unmanaged(values.data(), n);
  const auto mirror = Kokkos::create_mirror_view(unmanaged);
  if (repaired) Kokkos::deep_copy(mirror, unmanaged);
  const HostInts result("result", n);
  Kokkos::deep_copy(result, mirror);  // here
  return result(5) == 5;
}

/// Fills each gap with the latest value before it. The values ascend, so that is also the largest.
struct CarryForward {
  using value_type = int;
  bool takes_larger;
  Ints filled;
  KOKKOS_FUNCTION void init(int& last) const { last = 0; }
  KOKKOS_FUNCTION void join(int& last, const int& other) const {
    if (takes_larger ? other > last : other != 0) last = other;
  }
  KOKKOS_FUNCTION void operator()(int i, int& last, bool is_final) const {
    join(last, i % 3 == 0 ? i : 0);
    if (is_final) filled(i) = last;
  }
};

MISTAKE(scan_joins_in_one_order, likely, "the join of kernel \"fill\"", "commute") {
  const CarryForward functor{repaired, Ints("filled", 9)};
  Kokkos::parallel_scan("fill", Range(0, 9), functor);  // here
  return element(functor.filled, 7) == 6;
}

MISTAKE(threads_split_twice, likely, "inside another nested loop") {
  const Ints out("out", 16);
  Kokkos::parallel_for(
      "grid", Teams(1, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, 4), [&](int i) {
          const auto mark = [&](int j) { out((4 * i) + j) = 1; };
          if (repaired) return Kokkos::parallel_for(Kokkos::ThreadVectorRange(team, 4), mark);
          Kokkos::parallel_for(Kokkos::TeamThreadRange(team, 4), mark);  // here
        });
      });
  return element(out, 1) == 1;
}

}  // namespace mistakes
