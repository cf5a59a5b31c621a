#include "mistake.hpp"

namespace mistakes {

MISTAKE(equal_values_are_a_race_too, "race", "kernel \"flag\"", "\"found\" at (0)", "iteration") {
  const Ints found("found", 1);
  Kokkos::parallel_for(
      "flag", Range(0, n), KOKKOS_LAMBDA(int) {
        if (repaired) return Kokkos::atomic_store(&found(0), 1);
        found(0) = 1;  // here
      });
  return element(found, 0) == 1;
}

MISTAKE(stencil_in_place, "race", "reads it at", "writes it at") {
  const Ints values = iota();
  const Ints out = repaired ? Ints("out", n) : values;
  Kokkos::parallel_for(
      "shift", Range(0, n - 1), KOKKOS_LAMBDA(int i) {
        out(i) = values(i + 1);  // here
      });
  return element(out, 5) == 6;
}

MISTAKE(transpose_in_place, "race", "iteration (", "the device View \"grid\" at (") {
  const Matrix grid("grid", 9, 9);
  const Matrix out = repaired ? Matrix("out", 9, 9) : grid;
  const Kokkos::MDRangePolicy<Exec, Kokkos::Rank<2>> cells({0, 0}, {9, 9});
  Kokkos::parallel_for(
      "transpose", cells, KOKKOS_LAMBDA(int i, int j) {
        out(i, j) = grid(j, i);  // here
      });
  return true;
}

MISTAKE(plain_read_beside_atomics, "race", "atomically") {
  const Kokkos::View<double, Exec> next("next");
  const Ints out("out", n);
  Kokkos::parallel_for(
      "take", Range(0, n), KOKKOS_LAMBDA(int i) {
        const double before = Kokkos::atomic_fetch_add(&next(), 1.0);
        out(i) = static_cast<int>(repaired ? before : next());  // here
      });
  return true;
}

MISTAKE(counter_beside_a_histogram, "race", "\"total\"") {
  const Ints bins("bins", 4);
  const Ints total("total", 1);
  Kokkos::parallel_for(
      "count", Range(0, n), KOKKOS_LAMBDA(int i) {
        Kokkos::atomic_inc(&bins(i % 4));
        if (repaired) return Kokkos::atomic_inc(&total(0));
        ++total(0);  // here
      });
  return element(total, 0) == n;
}

MISTAKE(one_byte_of_a_word, "race", "\"words\"") {
  const Ints words("words", 2);
  auto* bytes = reinterpret_cast<char*>(words.data());
  Kokkos::parallel_for(
      "bytes", Range(0, 2), KOKKOS_LAMBDA(int i) {
        if (i == 0) words(0) = 1;
        if (i == 1) bytes[repaired ? 4 : 3] = 1;  // here
      });
  return element(words, 0) == 1;
}

MISTAKE(scan_writes_in_every_call, "race", "final call") {
  const Ints packed("packed", n);
  Kokkos::parallel_scan(
      "pack", Range(0, n), KOKKOS_LAMBDA(int i, int& place, bool is_final) {
        if (i % 2 == 1) return;
        if (is_final || !repaired) packed(place) = i;  // here
        ++place;
      });
  return element(packed, 3) == 6;
}

MISTAKE(teams_share_a_total, "race", "no barrier orders two teams") {
  const Ints total("total", 1);
  Kokkos::parallel_for(
      "add", Teams(5, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        team.team_barrier();
        Kokkos::single(Kokkos::PerTeam(team), [&] {
          if (repaired) return Kokkos::atomic_inc(&total(0));
          total(0) += 1;  // here
        });
      });
  return element(total, 0) == 5;
}

MISTAKE(scratch_is_refilled_too_soon, "race", "level 0 scratch", "team_barrier()") {
  const Ints out("out", n);
  const Teams policy = with_scratch(Teams(1, Kokkos::AUTO), n);
  Kokkos::parallel_for(
      "rounds", policy, KOKKOS_LAMBDA(const Team& team) {
        const Scratch tile(team.team_scratch(0), n);
        for (int round = 0; round < 2; ++round) {
          Kokkos::parallel_for(Kokkos::TeamThreadRange(team, n), [&](int i) {
            tile(i) = round;  // here
          });
          team.team_barrier();
          Kokkos::parallel_for(Kokkos::TeamThreadRange(team, n),
                               [&](int i) { out(i) += tile(n - 1 - i); });
          if (repaired) team.team_barrier();
        }
      });
  return element(out, 5) == 1;
}

MISTAKE(single_implies_no_barrier, "race", "level 0 scratch") {
  const Ints out("out", n);
  const Teams policy = with_scratch(Teams(2, Kokkos::AUTO), 1);
  Kokkos::parallel_for(
      "share", policy, KOKKOS_LAMBDA(const Team& team) {
        const Scratch shared(team.team_scratch(0), 1);
        Kokkos::single(Kokkos::PerTeam(team), [&] { shared(0) = 4; });
        if (repaired) team.team_barrier();
        Kokkos::atomic_max(&out(0), shared(0));  // here
      });
  return element(out, 0) == 4;
}

MISTAKE(lanes_repeat_a_threads_work, "race", "lane ", "single(PerThread)") {
  const Ints out("out", n);
  Kokkos::parallel_for(
      "rows", Teams(1, Kokkos::AUTO, 4), KOKKOS_LAMBDA(const Team& team) {
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, n), [&](int i) {
          const auto add = [&] { out(i) += 1; };  // here
          repaired ? Kokkos::single(Kokkos::PerThread(team), add) : add();
        });
      });
  return element(out, 5) == 1;
}

MISTAKE(lanes_share_an_element, "race", "lane ") {
  const Ints out("out", 1);
  Kokkos::parallel_for(
      "sum", Teams(1, 1, 8), KOKKOS_LAMBDA(const Team& team) {
        Kokkos::parallel_for(Kokkos::ThreadVectorRange(team, n), [&](int) {
          if (repaired) return Kokkos::atomic_inc(&out(0));
          out(0) += 1;  // here
        });
      });
  return element(out, 0) == n;
}

}  // namespace mistakes
