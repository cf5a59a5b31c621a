// What SimGpu does that a real backend need not: deferral, order, counters, events, settings.
#include <gmock/gmock.h>
#include <unistd.h>

#include <Kokkos_DualView.hpp>
#include <fstream>
#include <set>
#include <sstream>

#include "child.hpp"
#include "mistake.hpp"

namespace mistakes::behaviour {

using testing::HasSubstr;

static_assert(std::is_same_v<Matrix::array_layout, Kokkos::LayoutLeft>);
static_assert(!Kokkos::SpaceAccessibility<Kokkos::HostSpace, dojo::SimGpuSpace>::accessible);
static_assert(!Kokkos::SpaceAccessibility<Exec, Kokkos::HostSpace>::accessible);

/// Returns the counts of @p work alone.
template <class Work>
dojo::sim::Counters counts_of(const Work& work) {
  Kokkos::fence();
  dojo::sim::reset_counters();
  work();
  Exec().fence();
  return dojo::sim::counters();
}

TEST(Queues, work_waits_for_the_fence_of_its_own_instance) {
  const auto parts = Kokkos::Experimental::partition_space(Exec(), 1, 1);
  EXPECT_NE(parts[0], parts[1]);
  EXPECT_NE(parts[0], Exec());
  testing::internal::CaptureStdout();
  for (const int k : {0, 1}) {
    Kokkos::parallel_for(Range(parts[k], 0, 1), KOKKOS_LAMBDA(int) { Kokkos::printf("%d", k); });
  }
  Kokkos::printf("host ");
  parts[1].fence();
  EXPECT_EQ(dojo::sim::pending_operations(parts[0]), 1U);
  EXPECT_EQ(dojo::sim::pending_operations(parts[1]), 0U);
  Kokkos::fence();
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "host 10");
}

TEST(Queues, freeing_memory_waits_for_pending_work) {
  {
    const Ints values = iota();
    EXPECT_EQ(dojo::sim::pending_operations(Exec()), 1U);
  }
  EXPECT_EQ(dojo::sim::pending_operations(Exec()), 0U);
}

TEST(Order, is_never_ascending) {
  for (const int count : {2, 3, 32, 100}) {
    const Ints turns("turns", count + 1);
    Kokkos::parallel_for(
        Range(0, count),
        KOKKOS_LAMBDA(int i) { turns(i) = Kokkos::atomic_fetch_add(&turns(count), 1); });
    EXPECT_NE(element(turns, 0), 0) << count;
  }
}

TEST(Memory, holds_poison_until_it_is_written) {
  const Kokkos::View<double*, Exec> fresh(Kokkos::view_alloc(Kokkos::WithoutInitializing, "fresh"),
                                          3);
  dojo::sim::take_suspicions();
  EXPECT_TRUE(std::isnan(Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), fresh)(2)));
  EXPECT_THAT(dojo::sim::take_suspicions(), testing::ElementsAre(HasSubstr("\"fresh\"")));
  EXPECT_THAT(dojo::sim::take_suspicions(), testing::IsEmpty());
}

TEST(Suspicions, right_team_code_raises_none) {
  const Ints values = iota();
  const Ints sums("sums", 4);
  dojo::sim::take_suspicions();
  Kokkos::parallel_for(
      Teams(1, 4, 2), KOKKOS_LAMBDA(const Team& team) {
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, 4), [&](int row) {
          int total = 0;
          Kokkos::parallel_reduce(
              Kokkos::ThreadVectorRange(team, 10), [&](int i, int& sum) { sum += values(i); },
              total);
          Kokkos::single(Kokkos::PerThread(team), [&] { sums(row) = total; });
        });
      });
  EXPECT_EQ(element(sums, 3), 45);
  EXPECT_THAT(dojo::sim::take_suspicions(), testing::IsEmpty());
}

TEST(Suspicions, an_uploaded_mirror_and_a_plain_scan_raise_none) {
  dojo::sim::take_suspicions();
  const Ints values("values", n);
  const Ints sums("sums", n);
  const auto mirror = Kokkos::create_mirror_view(values);
  Kokkos::deep_copy(mirror, 2);
  Kokkos::deep_copy(values, mirror);
  Kokkos::parallel_scan(
      Range(0, n), KOKKOS_LAMBDA(int i, double& sum, bool is_final) {
        if (is_final) sums(i) = static_cast<int>(sum);
        sum += values(i) + (0.001 * i);
      });
  EXPECT_EQ(element(sums, 5), 5 * mirror(0));
  EXPECT_THAT(dojo::sim::take_suspicions(), testing::IsEmpty());
}

TEST(Suspicions, a_download_may_replace_host_values_only_with_newer_ones) {
  for (const bool is_device_newer : {true, false}) {
    Kokkos::DualView<int*, Exec> dual("dual", n);
    dojo::sim::take_suspicions();
    if (!is_device_newer) Kokkos::deep_copy(dual.view_device(), 3);
    dual.view_host()(5) = 1;
    if (is_device_newer) Kokkos::deep_copy(dual.view_device(), 3);
    dual.modify_device();
    dual.sync_host();
    EXPECT_EQ(dojo::sim::take_suspicions().size(), is_device_newer ? 0U : 1U);
  }
}

TEST(Suspicions, are_left_to_a_program_that_handles_faults) {
  const Outcome outcome = Child("mirror_is_stale", "WITH_HANDLER=1").finish();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.output, "");
}

TEST(Printf, leaves_a_size_that_cuda_lacks_unexpanded) {
  testing::internal::CaptureStdout();
  Kokkos::parallel_for(
      Range(0, 1), KOKKOS_LAMBDA(std::size_t i) {
        Kokkos::printf("%zu ", i);
        Kokkos::printf("%%z%d", 1);
      });
  Kokkos::fence();
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "%zu %z1");
  EXPECT_THAT(dojo::sim::take_suspicions(), testing::Contains(HasSubstr("%z")));
}

TEST(Counters, tell_coalesced_from_strided) {
  const Matrix grid("grid", 64, 16);
  const Ints sums("sums", 64);
  const auto by_rows = counts_of([&] {
    Kokkos::parallel_for(
        Range(0, 64), KOKKOS_LAMBDA(int i) {
          int sum = 0;
          for (int j = 0; j < 16; ++j) sum += grid(i, j);
          sums(i) = sum;
        });
  });
  EXPECT_EQ(by_rows.kernel_launches, 1U);
  EXPECT_EQ(by_rows.fences, 1U);
  EXPECT_EQ(by_rows.loads, 1024U);
  EXPECT_EQ(by_rows.stores, 64U);
  EXPECT_EQ(by_rows.load_transactions, 1024U * sizeof(int) / 32);
  EXPECT_EQ(by_rows.store_transactions, 8U);

  const auto by_columns = counts_of([&] {
    Kokkos::parallel_for(
        Range(0, 16), KOKKOS_LAMBDA(int j) {
          for (int i = 0; i < 64; ++i) grid(i, j) = 1;
        });
  });
  EXPECT_EQ(by_columns.store_transactions, 1024U);
}

TEST(Counters, follow_the_direction_of_an_md_range) {
  const Matrix grid("grid", 64, 64);
  const auto fill = KOKKOS_LAMBDA(int i, int j) { grid(i, j) = 1; };
  using Left = Kokkos::MDRangePolicy<Exec, Kokkos::Rank<2>>;
  using Right =
      Kokkos::MDRangePolicy<Exec, Kokkos::Rank<2, Kokkos::Iterate::Right, Kokkos::Iterate::Right>>;
  EXPECT_EQ(
      counts_of([&] { Kokkos::parallel_for(Left({0, 0}, {64, 64}), fill); }).store_transactions,
      512U);
  EXPECT_EQ(
      counts_of([&] { Kokkos::parallel_for(Right({0, 0}, {64, 64}), fill); }).store_transactions,
      4096U);
}

TEST(Counters, describe_a_team_kernel) {
  const Ints values("values", 128);
  const Kokkos::View<double, Exec> total("total");
  const Teams policy = with_scratch(Teams(2, 16, 4), 64);
  const auto counts = counts_of([&] {
    Kokkos::parallel_for(
        policy, KOKKOS_LAMBDA(const Team& team) {
          const Scratch tile(team.team_scratch(0), 64);
          const int base = 64 * team.league_rank();
          Kokkos::parallel_for(Kokkos::TeamVectorRange(team, 64),
                               [&](int i) { tile(i) = values(base + i); });
          team.team_barrier();
          Kokkos::single(Kokkos::PerThread(team),
                         [&] { Kokkos::atomic_add(&total(), 1.0 * tile(0)); });
        });
  });
  EXPECT_EQ(counts.load_transactions, 16U);
  EXPECT_EQ(counts.scratch_stores, 128U);
  EXPECT_EQ(counts.scratch_loads, 32U);
  EXPECT_EQ(counts.atomics, 32U);
  EXPECT_EQ(counts.barriers, 2U);
  EXPECT_EQ(counts.team_launches, 1U);
  EXPECT_EQ(counts.largest_team, 16U);
  EXPECT_EQ(counts.longest_vector, 4U);
  EXPECT_EQ(counts.scratch_bytes[0], Scratch::shmem_size(64));
}

TEST(Counters, count_bytes_each_way_and_the_light_weight_hint) {
  const Ints values("values", 10);
  const HostInts host("host", 10);
  const auto counts = counts_of([&] {
    Kokkos::deep_copy(values, host);
    Kokkos::deep_copy(values, host);
    Kokkos::deep_copy(host, values);
    const auto hint = Kokkos::Experimental::WorkItemProperty::HintLightWeight;
    Kokkos::parallel_for(Kokkos::Experimental::require(Range(0, 1), hint), KOKKOS_LAMBDA(int){});
  });
  EXPECT_EQ(counts.bytes_to_device, 80U);
  EXPECT_EQ(counts.bytes_to_host, 40U);
  EXPECT_EQ(counts.light_weight_launches, 1U);
}

TEST(Tools, see_each_instance_as_a_device_of_its_own) {
  namespace tools = Kokkos::Tools::Experimental;
  static std::set<std::uint32_t> devices;
  tools::set_begin_parallel_for_callback(
      [](const char*, std::uint32_t id, std::uint64_t*) { devices.insert(id); });
  for (const Exec& exec : Kokkos::Experimental::partition_space(Exec(), 1, 1)) {
    Kokkos::parallel_for(Range(exec, 0, 1), KOKKOS_LAMBDA(int){});
  }
  tools::set_begin_parallel_for_callback(nullptr);
  Kokkos::fence();
  ASSERT_EQ(devices.size(), 2U);
  EXPECT_EQ(tools::identifier_from_devid(*devices.begin()).type, tools::DeviceType::Unknown);
}

TEST(Settings, the_seed_changes_the_order_and_not_the_verdict) {
  std::set<std::string> reports;
  for (const char* seed : {"2", "3", "4"}) {
    const Outcome outcome =
        Child("stencil_in_place", std::string("DOJO_SIM_SEED=") + seed).finish();
    EXPECT_THAT(outcome.output, testing::StartsWith("SimGpu: race"));
    reports.insert(outcome.output);
  }
  EXPECT_GT(reports.size(), 1U);
}

TEST(Settings, a_kernel_in_a_loop_warns_once) {
  const Outcome outcome = Child("plain_printf_of_a_line", "DOJO_SIM_STRICT=0").finish();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.output.rfind("SimGpu: warning"), 0U);
}

TEST(Settings, bad_values_are_refused_by_name) {
  for (const std::string setting :
       {"DOJO_SIM_SEED=ten", "DOJO_SIM_STRICT=no", "DOJO_SIM_TRACE=/"}) {
    const Outcome outcome = Child("stencil_in_place repaired", setting).finish();
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.output, HasSubstr(setting.substr(0, setting.find('='))));
  }
}

TEST(Trace, holds_each_event_of_a_run_up_to_its_fault) {
  const std::string path = testing::TempDir() + "sim trace " + std::to_string(getpid());
  EXPECT_EQ(Child("copy_on_another_instance", "DOJO_SIM_TRACE=" + shell_word(path)).finish().status,
            1);
  std::ostringstream trace;
  trace << std::ifstream(path).rdbuf();
  std::remove(path.c_str());
  EXPECT_THAT(trace.str(), testing::StartsWith(R"({"event":"trace","schema":1,"seed":)"));
  for (const char* part : {
           R"("label":"values","space":"device","bytes":400})",
           R"({"event":"fence","instance":0,)",
           R"("kind":"kernel","label":"iota","pattern":"for","policy":"range","extents":[100]})",
           R"("instance":1,"kind":"copy","bytes":400,"from":{"view":)",
           R"({"thread":7,"step":0,"view":)",
           R"("element":7,"bytes":4,"access":"store"})",
           R"({"event":"fault","kind":"too_early",)",
       }) {
    EXPECT_THAT(trace.str(), HasSubstr(part));
  }
}

}  // namespace mistakes::behaviour
