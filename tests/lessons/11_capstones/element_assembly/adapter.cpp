#include "adapter.hpp"

#include <element_assembly.hpp>
#include <type_traits>

namespace answer {

/// An element type that is no number.
struct Tagged {
  double value;
  int owner;
};

namespace {

using Scratch = dojo::Exec::scratch_memory_space;

template <class DataType, class... Extents>
Bytes bytes_of(const char* shape, Extents... extents) {
  using Expected = Kokkos::View<DataType, Kokkos::LayoutRight, Scratch, Kokkos::MemoryUnmanaged>;
  return {shape, ::scratch_bytes<DataType, dojo::Exec>(extents...),
          Expected::shmem_size(extents...)};
}

template <class Policy>
PolicyFacts facts_of_policy(const Policy& policy) {
  // A host backend settles AUTO at once, and to 1.
  const bool automatic = policy.team_size() < 0 ||
                         Kokkos::SpaceAccessibility<Kokkos::HostSpace, dojo::Memory>::accessible;
  return {std::is_same_v<typename Policy::schedule_type::type, Kokkos::Dynamic>,
          automatic,
          policy.league_size(),
          policy.space(),
          static_cast<std::size_t>(policy.scratch_size(0, 2)),
          static_cast<std::size_t>(policy.scratch_size(1, 2))};
}

}  // namespace

void double_each(const std::string& label, const dojo::Exec& exec, const Doubles& values) {
  ::for_each_index(label, exec, values.extent_int(0), KOKKOS_LAMBDA(int i) { values(i) *= 2; });
}

double sum_of(const std::string& label, const dojo::Exec& exec, const Doubles& values) {
  return ::sum_over_indices<double>(
      label, exec, values.extent_int(0), KOKKOS_LAMBDA(int i, double& sum) { sum += values(i); });
}

AliasFacts alias_facts() {
  using View = ::ScratchView<double**, dojo::Exec>;
  return {std::is_same_v<View::memory_space, Scratch>, View::memory_traits::is_unmanaged};
}

std::vector<Bytes> scratch_bytes(int n0, int n1, int n2) {
  return {bytes_of<int*>("int*", n0), bytes_of<double**>("double**", n0, n1),
          bytes_of<Tagged***>("a struct of 16 bytes, in rank 3", n0, n1, n2)};
}

PolicyFacts team_policy(bool dynamic, const dojo::Exec& exec, int teams, std::size_t per_team,
                        std::size_t per_thread) {
  if (dynamic)
    return facts_of_policy(::make_team_policy<Kokkos::Dynamic>(exec, teams, per_team, per_thread));
  return facts_of_policy(::make_team_policy<Kokkos::Static>(exec, teams, per_team, per_thread));
}

void use_thread_views(const Ints& counts) {
  using Policy = Kokkos::TeamPolicy<dojo::Exec>;
  Policy policy(2, Kokkos::AUTO);
  policy.set_scratch_size(1, Kokkos::PerThread(512));
  Kokkos::parallel_for(
      "use_thread_views", policy, KOKKOS_LAMBDA(const Policy::member_type& team) {
        const auto line = ::thread_view<int>(team, 3);
        const auto sheet = ::thread_view<double>(team, 2, 3);
        const auto block = ::thread_view<Tagged>(team, 2, 1, 3);
        const bool shaped = line.extent(0) == 3 && sheet.extent(0) == 2 && sheet.extent(1) == 3 &&
                            block.extent(0) == 2 && block.extent(1) == 1 && block.extent(2) == 3;
        const int me = 10 * (team.league_rank() * team.team_size() + team.team_rank());
        for (int k = 0; shaped && k < 3; ++k) {
          line(k) = me + k;
          sheet(k % 2, k) = me + k + 3;
          block(k % 2, 0, k).owner = me + k + 6;
        }
        team.team_barrier();
        bool kept = true;
        for (int k = 0; shaped && k < 3; ++k) {
          kept = kept && line(k) == me + k && sheet(k % 2, k) == me + k + 3 &&
                 block(k % 2, 0, k).owner == me + k + 6;
        }
        Kokkos::atomic_add(&counts(0), 1);
        Kokkos::atomic_add(&counts(1), shaped ? 0 : 1);
        Kokkos::atomic_add(&counts(2), kept ? 0 : 1);
      });
}

void assemble_stiffness(const dojo::Exec& exec, const Points& points, const Elements& elements,
                        const Ints& row_start, const Ints& columns, const Doubles& values,
                        int elements_per_team) {
  ::assemble_stiffness<dojo::Exec>(exec, {points, elements}, {row_start, columns, values},
                                   elements_per_team);
}

}  // namespace answer
