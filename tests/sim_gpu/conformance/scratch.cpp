// Scratch memory at both levels, per team and per thread.
#include "support.hpp"

namespace conformance::scratch {

/// Rotates each tile left, one place per round, through the same scratch.
void rotate_tiles(Teams policy, int level, Ints values, int tile, int rounds) {
  policy.set_scratch_size(level, Kokkos::PerTeam(Scratch<int*>::shmem_size(tile)));
  const int n = values.extent_int(0);
  Kokkos::parallel_for(
      "rotate", policy, KOKKOS_LAMBDA(const Team& team) {
        const Scratch<int*> buffer(team.team_scratch(level), tile);
        const int base = team.league_rank() * tile;
        const int count = Kokkos::min(tile, n - base);
        for (int round = 0; round < rounds; ++round) {
          Kokkos::parallel_for(Kokkos::TeamVectorRange(team, count),
                               [&](int i) { buffer(i) = values(base + i); });
          team.team_barrier();
          Kokkos::parallel_for(Kokkos::TeamVectorRange(team, count),
                               [&](int i) { values(base + i) = buffer((i + 1) % count); });
          team.team_barrier();
        }
      });
}

TEST(Scratch, is_reused_between_barriers_with_a_ragged_last_tile) {
  Dice dice;
  for (const Shape shape : team_shapes(dice)) {
    for (const int level : {0, 1}) {
      const int tile = dice.roll(1, 100);
      const int n = dice.roll(1, 3 * tile);
      Numbers values = dice.numbers(n);
      const Ints view = upload(values);
      rotate_tiles(teams_of((n + tile - 1) / tile, shape), level, view, tile, 2);
      for (int base = 0; base < n; base += tile) {
        const int count = std::min(tile, n - base);
        const auto first = values.begin() + base;
        std::rotate(first, first + (2 % count), first + count);
      }
      EXPECT_EQ(download(view), values) << "tile " << tile << " at level " << level;
    }
  }
}

int count_wrong_workspaces(Teams policy) {
  policy.set_scratch_size(
      0, Kokkos::PerTeam(Scratch<int>::shmem_size()),
      Kokkos::PerThread(Scratch<char*>::shmem_size(3) + Scratch<double**>::shmem_size(2, 3)));
  int wrong = -1;
  Kokkos::parallel_reduce(
      "workspaces", policy,
      KOKKOS_LAMBDA(const Team& team, int& count) {
        const Scratch<int> shared(team.team_scratch(0));
        const Scratch<char*> letters(team.thread_scratch(0), 3);
        const Scratch<double**> numbers(team.thread_scratch(0), 2, 3);
        Kokkos::single(Kokkos::PerTeam(team), [&] { shared() = team.league_rank(); });
        Kokkos::parallel_for(Kokkos::ThreadVectorRange(team, 3), [&](int k) {
          letters(k) = static_cast<char>(team.team_rank() % 100);
          numbers(0, k) = numbers(1, k) = team.team_rank() + k;
        });
        team.team_barrier();
        const bool is_right = shared() == team.league_rank() &&
                              letters(2) == team.team_rank() % 100 &&
                              numbers(1, 2) == team.team_rank() + 2;
        count += is_right ? 0 : 1;
      },
      wrong);
  return wrong;
}

TEST(Scratch, gives_each_thread_views_of_mixed_types) {
  Dice dice;
  for (const Shape shape : team_shapes(dice))
    EXPECT_EQ(count_wrong_workspaces(teams_of(3, shape)), 0);
}

struct AsksForItsOwn {
  Ints counts;
  [[nodiscard]] std::size_t team_shmem_size(int /*threads*/) const {
    return Scratch<int*>::shmem_size(2);
  }
  KOKKOS_FUNCTION void operator()(const Team& team) const {
    const Scratch<int*> bins(team.team_shmem(), 2);
    Kokkos::parallel_for(Kokkos::TeamThreadRange(team, 2), [&](int i) { bins(i) = 0; });
    team.team_barrier();
    Kokkos::parallel_for(Kokkos::TeamThreadRange(team, 99),
                         [&](int i) { Kokkos::atomic_inc(&bins(i % 2)); });
    team.team_barrier();
    Kokkos::parallel_for(Kokkos::TeamThreadRange(team, 2),
                         [&](int i) { Kokkos::atomic_add(&counts(i), bins(i)); });
  }
};

TEST(Scratch, can_be_asked_for_by_the_functor_and_updated_atomically) {
  const AsksForItsOwn functor{Ints("counts", 2)};
  Kokkos::parallel_for(Teams(3, Kokkos::AUTO), functor);
  EXPECT_EQ(download(functor.counts), (Numbers{150, 147}));
}

}  // namespace conformance::scratch
