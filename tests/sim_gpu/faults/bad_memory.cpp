#include "mistake.hpp"

namespace mistakes {

MISTAKE(one_past_the_end, "bad memory", "\"values\" at (100)", "extents (100)") {
  const Ints values = iota();
  const Ints out("out", n);
  Kokkos::parallel_for(
      "next", Range(0, repaired ? n - 1 : n), KOKKOS_LAMBDA(int i) {
        out(i) = values(i + 1);  // here
      });
  return element(out, 5) == 6;
}

MISTAKE(indices_are_swapped, "bad memory", "\"grid\" at (", "extents (2, 3)") {
  const Matrix grid("grid", 2, 3);
  Kokkos::parallel_for(
      "fill", Range(0, 3), KOKKOS_LAMBDA(int j) {
        (repaired ? grid(0, j) : grid(j, 0)) = 1;  // here
      });
  return true;
}

MISTAKE(local_array_is_too_short, "bad memory", "Kokkos::Array", "does not check") {
  const Ints out("out", 4);
  Kokkos::parallel_for(
      "pick", Range(0, repaired ? 3 : 4), KOKKOS_LAMBDA(int i) {
        const Kokkos::Array<int, 3> primes{2, 3, 5};
        out(i) = primes[i];  // here
      });
  return element(out, 2) == 5;
}

MISTAKE(pointer_before_the_start, "bad memory", "before the start", "\"values\"") {
  const Ints values = iota();
  const Ints out("out", n);
  const int* data = values.data();
  Kokkos::parallel_for(
      "previous", Range(repaired ? 1 : 0, n), KOKKOS_LAMBDA(int i) {
        out(i) = data[i - 1];  // here
      });
  return element(out, 5) == 4;
}

MISTAKE(pointer_into_the_padding, "bad memory", "past the end", "it has 12 bytes") {
  const Ints odd("odd", 3);
  int* data = odd.data();
  Kokkos::parallel_for(
      "fill", Range(0, repaired ? 3 : 4), KOKKOS_LAMBDA(int i) {
        data[i] = 1;  // here
      });
  return element(odd, 2) == 1;
}

MISTAKE(block_is_freed_twice, "bad memory", "\"block\" twice") {
  void* block = Kokkos::kokkos_malloc<dojo::SimGpuSpace>("block", n);
  Kokkos::kokkos_free<dojo::SimGpuSpace>(block);
  if (!repaired) Kokkos::kokkos_free<dojo::SimGpuSpace>(block);  // here
  return true;
}

MISTAKE(every_other_byte_stays_unwritten, "bad memory", "\"flags\"", "before it was written") {
  const Kokkos::View<char*, Exec> flags(Kokkos::view_alloc(Kokkos::WithoutInitializing, "flags"),
                                        n);
  const Ints out("out", n);
  Kokkos::parallel_for(
      "set", Range(0, n), KOKKOS_LAMBDA(int i) {
        if (repaired || i % 2 == 0) flags(i) = 1;
      });
  Kokkos::parallel_for(
      "get", Range(0, n), KOKKOS_LAMBDA(int i) {
        out(i) = static_cast<unsigned char>(flags(i));  // here
      });
  return element(out, 5) == 1;
}

MISTAKE(subview_is_too_long, "bad memory", "out of bounds") {
  const Ints values = iota();
  const auto head = Kokkos::make_pair(0, repaired ? n : n + 1);
  return Kokkos::subview(values, head).size() == n;  // here
}

MISTAKE(copy_is_too_long, "bad memory", "a deep_copy", "past the end") {
  const Ints values = iota();
  const int count = repaired ? n : 2 * n;
  Kokkos::deep_copy(HostInts("host", count), Ints(values.data(), count));  // here
  return true;
}

MISTAKE(pointer_outlives_its_view, "bad memory", "\"values\" after it was freed") {
  Ints values = iota();
  const Ints alias(values.data(), n);
  const Ints out("out", n);
  if (!repaired) values = Ints();
  Kokkos::parallel_for(
      "copy", Range(0, n), KOKKOS_LAMBDA(int i) {
        out(i) = alias(i);  // here
      });
  return element(out, 5) == 5;
}

MISTAKE(adds_to_unwritten_memory, "bad memory", "\"sums\"", "before it was written") {
  const Ints sums = repaired ? Ints("sums", n) : unwritten("sums");
  Kokkos::parallel_for(
      "add", Range(0, n), KOKKOS_LAMBDA(int i) {
        sums(i) += i;  // here
      });
  return element(sums, 5) == 5;
}

MISTAKE(last_element_stays_unwritten, "bad memory", "\"copy\" at (99) before it was written") {
  const Ints values = unwritten("values");
  const Ints copy("copy", n);
  Kokkos::parallel_for(
      "fill", Range(0, repaired ? n : n - 1), KOKKOS_LAMBDA(int i) { values(i) = 1; });
  Kokkos::deep_copy(copy, values);
  int total = 0;
  const auto add = KOKKOS_LAMBDA(int i, int& sum) { sum += copy(i); };  // here
  Kokkos::parallel_reduce("sum", Range(0, n), add, total);
  return total == n;
}

MISTAKE(scratch_is_taken_for_zeroed, "bad memory", "scratch", "before it was written") {
  const Teams policy = with_scratch(Teams(3, Kokkos::AUTO), 1);
  Kokkos::parallel_for(
      "count", policy, KOKKOS_LAMBDA(const Team& team) {
        const Scratch count(team.team_scratch(0), 1);
        if (repaired) Kokkos::single(Kokkos::PerTeam(team), [&] { count(0) = 0; });
        team.team_barrier();
        Kokkos::atomic_inc(&count(0));  // here
        team.team_barrier();
      });
  return true;
}

MISTAKE(scratch_size_counts_elements, "bad memory", "more scratch", "100 bytes per team") {
  Teams policy(2, Kokkos::AUTO);
  policy.set_scratch_size(0, Kokkos::PerTeam(repaired ? Scratch::shmem_size(n) : n));
  Kokkos::parallel_for(
      "fill", policy, KOKKOS_LAMBDA(const Team& team) {
        const Scratch tile(team.team_scratch(0), n);
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, n), [&](int i) {
          tile(i) = i;  // here
        });
      });
  return true;
}

MISTAKE(view_was_never_allocated, "bad memory", "never allocated") {
  using Scalar = Kokkos::View<int, Exec>;
  const Scalar total = repaired ? Scalar("total") : Scalar();
  Kokkos::parallel_for(
      "set", Range(0, 1), KOKKOS_LAMBDA(int) {
        total() = 1;  // here
      });
  return true;
}

KOKKOS_INLINE_FUNCTION int depth_of(int n) { return n == 0 ? 0 : 1 + depth_of(n - 1); }  // here

MISTAKE(recursion_never_ends, "bad memory", "ran out of stack") {
  const Ints out("out", 1);
  const int start = repaired ? 5 : -1;
  Kokkos::parallel_for("recurse", Range(0, 1), KOKKOS_LAMBDA(int) { out(0) = depth_of(start); });
  return element(out, 0) == 5;
}

}  // namespace mistakes
