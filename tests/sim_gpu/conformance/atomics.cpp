// Atomics, and the containers that are built on them.
#include <Kokkos_Random.hpp>
#include <Kokkos_ScatterView.hpp>

#include "support.hpp"

namespace conformance::atomics {

struct Totals {
  int count;
  int largest;
  int stored;
  float half;
  double sum;
  Kokkos::complex<double> wide;
};

Totals update_one_struct(Ints values) {
  const Kokkos::View<Totals, Exec> totals("totals");
  Kokkos::parallel_for(
      "update", Range(0, values.size()), KOKKOS_LAMBDA(int i) {
        Kokkos::atomic_inc(&totals().count);
        Kokkos::atomic_max(&totals().largest, values(i));
        Kokkos::atomic_store(&totals().stored,
                             1 + (Kokkos::atomic_load(&totals().stored) > 5 ? 1 : 0));
        Kokkos::atomic_add(&totals().half, 0.5F);
        Kokkos::atomic_sub(&totals().sum, 1.0 * values(i));
        Kokkos::atomic_add(&totals().wide, Kokkos::complex<double>(1, 2));
      });
  return on_host(totals)();
}

TEST(Atomics, of_every_width_may_meet_on_one_address) {
  const Numbers values = Dice().numbers(300, 0, 999);
  const Totals totals = update_one_struct(upload(values));
  EXPECT_EQ(totals.count, 300);
  EXPECT_EQ(totals.largest, *std::max_element(values.begin(), values.end()));
  EXPECT_EQ(totals.stored, 1);
  EXPECT_EQ(totals.half, 150);
  EXPECT_EQ(totals.sum, -sum_of(values));
  EXPECT_EQ(totals.wide.imag(), 600);
}

void histogram_twice(Ints values, Ints by_trait, Ints by_scatter) {
  const Kokkos::View<int*, Exec, Kokkos::MemoryTraits<Kokkos::Atomic>> bins = by_trait;
  const auto scatter = Kokkos::Experimental::create_scatter_view(by_scatter);
  Kokkos::parallel_for(
      "histogram", Range(0, values.size()), KOKKOS_LAMBDA(int i) {
        if (bins(values(i)) >= 0) bins(values(i)) += 1;
        scatter.access()(values(i)) += 1;
      });
  Kokkos::Experimental::contribute(by_scatter, scatter);
}

TEST(Atomics, the_memory_trait_and_scatter_view_count_alike) {
  const Numbers values = Dice().numbers(400, 0, 6);
  const Ints by_trait("by_trait", 7);
  const Ints by_scatter("by_scatter", 7);
  histogram_twice(upload(values), by_trait, by_scatter);
  Numbers expected(7);
  for (const int value : values) ++expected[value];
  EXPECT_EQ(download(by_trait), expected);
  EXPECT_EQ(download(by_scatter), expected);
}

/// Each iteration takes a slot and fills it. The last to finish sums them all.
int sum_in_the_last_iteration(int n) {
  const Ints slots(Kokkos::view_alloc(Kokkos::WithoutInitializing, "slots"), n);
  const Ints state("state", 3);
  Kokkos::parallel_for(
      "last_one_sums", Range(0, n), KOKKOS_LAMBDA(int i) {
        slots(Kokkos::atomic_fetch_add(&state(0), 1)) = i;
        Kokkos::memory_fence();
        if (Kokkos::atomic_fetch_add(&state(1), 1) != n - 1) return;
        Kokkos::memory_fence();
        for (int k = 0; k < n; ++k) state(2) += *static_cast<volatile int*>(&slots(k));
      });
  return download(state)[2];
}

TEST(Atomics, a_memory_fence_and_a_counter_order_plain_accesses) {
  EXPECT_EQ(sum_in_the_last_iteration(100), 4950);
}

/// Adds 1 three times per iteration: in a retry loop, under a lock, and into the reduction.
Numbers count_in_several_steps(int n) {
  const Ints counts("counts", 3);
  const Ints lock("lock", 1);
  Kokkos::parallel_reduce(
      "steps", Range(0, n),
      KOKKOS_LAMBDA(int /*i*/, int& part) {
        const int part_before = part;
        int seen = Kokkos::atomic_load(&counts(0));
        for (int tried = -1; tried != seen;) {
          tried = seen;
          seen = Kokkos::atomic_compare_exchange(&counts(0), tried, tried + 1);
        }
        for (bool is_done = false; !is_done;) {
          if (Kokkos::atomic_compare_exchange(&lock(0), 0, 1) != 0) continue;
          Kokkos::memory_fence();
          Kokkos::atomic_store(&counts(1), Kokkos::atomic_load(&counts(1)) + 1);
          Kokkos::memory_fence();
          Kokkos::atomic_store(&lock(0), 0);
          is_done = true;
        }
        part = part_before + 1;
      },
      Kokkos::subview(counts, 2));
  return download(counts);
}

TEST(Atomics, a_retry_loop_and_a_lock_lose_no_update) {
  EXPECT_EQ(count_in_several_steps(600), Numbers(3, 600));
}

Numbers start_from_plain_loads(Ints values) {
  const Ints results("results", 2);
  Kokkos::parallel_for(
      "guess", Range(0, values.size()), KOKKOS_LAMBDA(int i) {
        for (int seen = results(0), tried = -1; tried != seen;) {
          tried = seen;
          seen = Kokkos::atomic_compare_exchange(&results(0), tried, tried + values(i));
        }
        if (values(i) > results(1)) Kokkos::atomic_max(&results(1), values(i));
      });
  return download(results);
}

TEST(Atomics, a_plain_load_may_be_the_first_guess_of_a_conditional_update) {
  const Numbers values = Dice().numbers(500, 1, 999);
  EXPECT_EQ(start_from_plain_loads(upload(values)),
            (Numbers{sum_of(values), *std::max_element(values.begin(), values.end())}));
}

int count_under_tokens(int n) {
  const Kokkos::Experimental::UniqueToken<Exec> tokens;
  const Ints counts("counts", tokens.size());
  Kokkos::parallel_for(
      "tokens", Range(0, n), KOKKOS_LAMBDA(int /*i*/) {
        const int token = static_cast<int>(tokens.acquire());
        counts(token) += 1;
        tokens.release(token);
      });
  return sum_of(download(counts));
}

TEST(Atomics, a_unique_token_protects_its_slot) { EXPECT_EQ(count_under_tokens(200), 200); }

double mean_of_draws(int n) {
  const Kokkos::Random_XorShift64_Pool<Exec> pool(5);
  double sum = 0;
  Kokkos::parallel_reduce(
      "draw", Range(0, n),
      KOKKOS_LAMBDA(int /*i*/, double& part) {
        auto generator = pool.get_state();
        part += generator.drand();
        pool.free_state(generator);
      },
      sum);
  return sum / n;
}

TEST(RandomPool, serves_more_iterations_than_it_has_generators) {
  EXPECT_NEAR(mean_of_draws(5000), 0.5, 0.03);  // Seven standard deviations.
}

}  // namespace conformance::atomics
