// Team policies: nested ranges, single, collectives.
#include "support.hpp"

namespace conformance::teams {

void mark_all_levels(const Teams& policy, Matrix marks, int inner) {
  const int columns = marks.extent_int(1);
  Kokkos::parallel_for(
      "mark", policy, KOKKOS_LAMBDA(const Team& team) {
        const int row = team.league_rank();
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, columns / inner), [&](int block) {
          Kokkos::parallel_for(Kokkos::ThreadVectorRange(team, block * inner, (block + 1) * inner),
                               [&](int j) { marks(row, j) += 1; });
          Kokkos::single(Kokkos::PerThread(team), [&] { marks(row, block * inner) += 10; });
        });
        team.team_barrier();
        Kokkos::parallel_for(Kokkos::TeamVectorRange(team, columns),
                             [&](int j) { marks(row, j) += 100; });
        team.team_barrier();
        Kokkos::single(Kokkos::PerTeam(team), [&] { marks(row, 0) += 1000; });
      });
}

TEST(Teams, nested_ranges_and_single_run_each_piece_once) {
  Dice dice;
  for (const Shape shape : team_shapes(dice)) {
    const int inner = dice.roll(1, 9);
    const Matrix marks("marks", dice.roll(1, 4), inner * dice.roll(1, 70));
    mark_all_levels(teams_of(marks.extent_int(0), shape), marks, inner);
    const auto host = on_host(marks);
    for (int i = 0; i < host.extent_int(0); ++i) {
      for (int j = 0; j < host.extent_int(1); ++j) {
        ASSERT_EQ(host(i, j), 101 + (j % inner == 0 ? 10 : 0) + (j == 0 ? 1000 : 0))
            << i << ", " << j;
      }
    }
  }
}

/// Sums the values in three ways per team.
int sum_three_ways(const Teams& policy, Ints values, Ints largest) {
  const int n = values.extent_int(0);
  int total = -1;
  Kokkos::parallel_reduce(
      "sums", policy,
      KOKKOS_LAMBDA(const Team& team, int& part) {
        int by_both = -1;
        Kokkos::parallel_reduce(
            Kokkos::TeamVectorRange(team, n), [&](int i, int& sum) { sum += values(i); }, by_both);
        int nested = -1;
        Kokkos::parallel_reduce(
            Kokkos::TeamThreadRange(team, 3),
            [&](int /*copy*/, int& sum) {
              int by_lanes = -1;
              Kokkos::parallel_reduce(
                  Kokkos::ThreadVectorRange(team, n), [&](int i, int& s) { s += values(i); },
                  by_lanes);
              Kokkos::single(Kokkos::PerThread(team), [&] { sum += by_lanes; });
            },
            nested);
        int by_threads = -1;
        int most = -1;
        Kokkos::parallel_reduce(
            Kokkos::TeamThreadRange(team, n),
            [&](int i, int& sum, int& high) {
              sum += values(i);
              high = Kokkos::max(high, values(i));
            },
            by_threads, Kokkos::Max<int>(most));
        Kokkos::single(Kokkos::PerTeam(team), [&] {
          part += by_both + nested + by_threads;
          largest(team.league_rank()) = most;
        });
      },
      total);
  return total;
}

TEST(Teams, reduce_at_every_level) {
  Dice dice;
  for (const Shape shape : team_shapes(dice)) {
    const Numbers values = dice.numbers(dice.roll(1, 150));
    const Ints largest("largest", 3);
    EXPECT_EQ(sum_three_ways(teams_of(3, shape), upload(values), largest), 3 * 5 * sum_of(values));
    EXPECT_EQ(download(largest), Numbers(3, *std::max_element(values.begin(), values.end())));
  }
}

void scan_over_threads(const Teams& policy, Ints values, Ints sums) {
  const int n = values.extent_int(0);
  Kokkos::parallel_for(
      "scan_threads", policy, KOKKOS_LAMBDA(const Team& team) {
        int total = -1;
        Kokkos::parallel_scan(
            Kokkos::TeamThreadRange(team, n),
            [&](int i, int& sum, bool is_final) {
              if (is_final) sums(i) = sum;
              sum += values(i);
            },
            total);
        const int before = team.team_scan(2);
        if (team.team_rank() == team.team_size() - 1)
          sums(n) = total + before - (2 * team.team_rank());
      });
}

void scan_over_lanes(const Teams& policy, Ints values, Ints sums) {
  const int n = values.extent_int(0);
  Kokkos::parallel_for(
      "scan_lanes", policy, KOKKOS_LAMBDA(const Team& team) {
        if (team.team_rank() != 0) return;
        Kokkos::parallel_scan(Kokkos::ThreadVectorRange(team, n),
                              [&](int i, int& sum, bool is_final) {
                                if (is_final) sums(i) = sum;
                                sum += values(i);
                              });
      });
}

TEST(Teams, scan_over_threads_of_one_lane) {
  Dice dice;
  for (const int threads : {0, 1, 2, 5, 32, 40, 96, 128}) {
    const Numbers values = dice.numbers(dice.roll(1, 300));
    const Ints sums("sums", values.size() + 1);
    scan_over_threads(teams_of(1, {threads, 1}), upload(values), sums);
    Numbers expected = prefix_sums(values);
    expected.push_back(sum_of(values));
    EXPECT_EQ(download(sums), expected) << threads << " threads, " << values.size() << " values";
  }
}

TEST(Teams, scan_over_lanes) {
  Dice dice;
  for (const Shape shape : team_shapes(dice)) {
    const Numbers values = dice.numbers(dice.roll(1, 150));
    const Ints sums("sums", values.size());
    scan_over_lanes(teams_of(1, shape), upload(values), sums);
    EXPECT_EQ(download(sums), prefix_sums(values)) << shape.threads << " x " << shape.lanes;
  }
}

int count_wrong_collectives(const Teams& policy) {
  const Ints wrong("wrong", 1);
  Kokkos::parallel_for(
      "collectives", policy, KOKKOS_LAMBDA(const Team& team) {
        const int rank = team.team_rank();
        const int size = team.team_size();
        int last = rank;
        team.team_broadcast(last, size - 1);
        int chosen = -1;
        Kokkos::single(
            Kokkos::PerTeam(team), [&](int& value) { value = team.league_rank(); }, chosen);
        int own = -1;
        Kokkos::single(Kokkos::PerThread(team), [&](int& value) { value = rank; }, own);
        int ranks = rank;
        team.team_reduce(Kokkos::Sum<int>(ranks));
        if (last != size - 1 || chosen != team.league_rank() || own != rank ||
            ranks != size * (size - 1) / 2) {
          Kokkos::atomic_inc(&wrong(0));
        }
      });
  return download(wrong)[0];
}

TEST(Teams, collectives_reach_every_thread_and_lane) {
  Dice dice;
  for (const Shape shape : team_shapes(dice)) {
    EXPECT_EQ(count_wrong_collectives(teams_of(3, shape)), 0)
        << shape.threads << " x " << shape.lanes;
  }
}

int sum_md_ranges(const Teams& policy) {
  int total = -1;
  Kokkos::parallel_reduce(
      "md", policy,
      KOKKOS_LAMBDA(const Team& team, int& part) {
        const auto add = [](int i, int j, int& sum) { sum += (10 * i) + j; };
        int by_threads = -1;
        int by_lanes = -1;
        int by_both = -1;
        Kokkos::parallel_reduce(Kokkos::TeamThreadMDRange(team, 3, 5), add, by_threads);
        Kokkos::parallel_reduce(Kokkos::ThreadVectorMDRange(team, 3, 5), add, by_lanes);
        Kokkos::parallel_reduce(Kokkos::TeamVectorMDRange(team, 3, 5), add, by_both);
        Kokkos::single(Kokkos::PerTeam(team), [&] { part += by_threads + by_lanes + by_both; });
      },
      total);
  return total;
}

TEST(Teams, multidimensional_nested_ranges_cover_their_box) {
  EXPECT_EQ(sum_md_ranges(teams_of(2, {4, 2})), 2 * 3 * 180);
}

struct CountTeams {
  struct Tag {};
  KOKKOS_FUNCTION void operator()(Tag /*tag*/, const Team& team, int& count) const {
    if (team.team_rank() == 0) count += team.league_size();
  }
};

TEST(Teams, take_a_tag_a_dynamic_schedule_and_an_empty_league) {
  using Policy = Kokkos::TeamPolicy<Exec, CountTeams::Tag, Kokkos::Schedule<Kokkos::Dynamic>>;
  for (const int league : {0, 1, 7}) {
    int count = -1;
    Kokkos::parallel_reduce(Policy(league, Kokkos::AUTO, Kokkos::AUTO), CountTeams(), count);
    EXPECT_EQ(count, league * league);
  }
}

TEST(Teams, the_largest_team_can_be_launched) {
  const Teams policy(1, Kokkos::AUTO);
  const int most = policy.team_size_max(Idle(), Kokkos::ParallelForTag());
  const int recommended = policy.team_size_recommended(Idle(), Kokkos::ParallelForTag());
  EXPECT_GE(recommended, 1);
  EXPECT_LE(recommended, most);
  Kokkos::parallel_for(Teams(2, most), Idle());
  Exec().fence();
}

}  // namespace conformance::teams
