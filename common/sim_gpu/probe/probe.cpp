// Tries SimGpu on a Kokkos that it was not written for: right code must pass, and wrong code fail.
#include <sys/wait.h>
#include <unistd.h>

#include <Kokkos_DualView.hpp>
#include <Kokkos_Random.hpp>
#include <Kokkos_SIMD.hpp>
#include <Kokkos_ScatterView.hpp>
#include <cstdio>
#include <dojo/sim_gpu.hpp>

namespace probe {

using Ints = Kokkos::View<int*>;
using Team = Kokkos::TeamPolicy<>::member_type;
using Scratch = Kokkos::View<int*, Team::scratch_memory_space, Kokkos::MemoryUnmanaged>;
constexpr int count = 64;

bool every_pattern_works() {
  const Ints values("values", count);
  const Ints bins("bins", 1);
  const auto scatter = Kokkos::Experimental::create_scatter_view(bins);
  const Kokkos::Random_XorShift64_Pool<> pool(1);
  Kokkos::parallel_for(
      Kokkos::MDRangePolicy<Kokkos::Rank<2>>({0, 0}, {count, 2}), KOKKOS_LAMBDA(int i, int) {
        Kokkos::atomic_add(&values(i), 1);
        scatter.access()(0) += 1;
        pool.free_state(pool.get_state());
      });
  Kokkos::parallel_scan(
      count, KOKKOS_LAMBDA(int i, int& before, bool is_final) {
        before += values(i);
        if (is_final) values(i) = before;
      });
  int sum = 0;
  Kokkos::parallel_reduce(count, KOKKOS_LAMBDA(int i, int& part) { part += values(i); }, sum);
  return sum == count * (count + 1) &&
         Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), bins)(0) == 2 * count;
}

bool rotate(bool has_barrier) {
  const auto policy = Kokkos::TeamPolicy<>(2, count).set_scratch_size(
      0, Kokkos::PerTeam(Scratch::shmem_size(count)));
  int sum = 0;
  Kokkos::parallel_reduce(
      policy,
      KOKKOS_LAMBDA(const Team& team, int& part) {
        const Scratch tile(team.team_scratch(0), team.team_size());
        tile(team.team_rank()) = 1;
        if (has_barrier) team.team_barrier();
        part += tile((team.team_rank() + 1) % team.team_size());
      },
      sum);
  return sum == 2 * count;
}

bool index_past_a_column() {
  const Kokkos::View<int**> matrix("matrix", 2, 2);
  Kokkos::parallel_for(1, KOKKOS_LAMBDA(int) { matrix(2, 0) = 1; });
  return true;
}

bool read_without_a_fence() {
  const Kokkos::View<int, Kokkos::SharedSpace> shared("shared");
  Kokkos::parallel_for(1, KOKKOS_LAMBDA(int) { shared() = 1; });
  return shared() == 1;
}

const char* expected_kind = nullptr;

/// Returns whether @p program ends in a fault of @p kind or, for an empty one, returns true.
bool ends_in(const char* kind, bool (*program)()) {
  if (fork() == 0) {
    expected_kind = kind;
    dojo::sim::set_fault_handler(
        [](const dojo::sim::Fault& fault) { _exit(fault.kind == expected_kind ? 0 : 1); });
    Kokkos::initialize(Kokkos::InitializationSettings().set_disable_warnings(true));
    const bool is_right = program();
    Kokkos::fence();
    _exit(is_right && *kind == '\0' ? 0 : 1);
  }
  int status = 1;
  wait(&status);
  if (status != 0) std::fprintf(stderr, "The probe for \"%s\" went wrong.\n", kind);
  return status == 0;
}

}  // namespace probe

int main() {
  using probe::ends_in;
  const bool works =
      ends_in("", [] { return probe::every_pattern_works() && probe::rotate(true); }) &&
      ends_in("race", [] { return probe::rotate(false); }) &&
      ends_in("wrong_side", [] { return probe::Ints("device", 1)(0) == 0; }) &&
      ends_in("bad_memory", probe::index_past_a_column) &&
      ends_in("too_early", probe::read_without_a_fence);
  return works ? 0 : 1;
}
