// Views, copies, the other memory spaces, instances and printing.
#include <Kokkos_DualView.hpp>
#include <sstream>

#include "support.hpp"

namespace conformance::views {

void number_cells(Matrix cells) {
  Kokkos::parallel_for(
      "number", Range(0, cells.extent(0)), KOKKOS_LAMBDA(int i) {
        const auto row = Kokkos::subview(cells, i, Kokkos::ALL);
        for (int j = 0; j < row.extent_int(0); ++j) row(j) = (10 * i) + j;
      });
}

TEST(Views, a_strided_slice_goes_to_the_host_through_a_contiguous_one) {
  const Matrix cells(Kokkos::view_alloc(Kokkos::WithoutInitializing, "cells"), 4, 3);
  number_cells(cells);
  const Ints row("row", 3);
  const Ints column("column", 4);
  Kokkos::deep_copy(row, Kokkos::subview(cells, 2, Kokkos::ALL));
  Kokkos::deep_copy(column, Kokkos::subview(cells, Kokkos::ALL, 1));
  EXPECT_EQ(download(row), (Numbers{20, 21, 22}));
  EXPECT_EQ(download(column), (Numbers{1, 11, 21, 31}));
}

TEST(Views, resize_keeps_the_old_elements_and_zeroes_the_new) {
  Ints values = upload({3, 1, 4});
  Kokkos::resize(values, 5);
  Kokkos::deep_copy(Kokkos::subview(values, Kokkos::make_pair(4, 5)), 9);
  EXPECT_EQ(download(values), (Numbers{3, 1, 4, 0, 9}));
}

template <class View>
void add_index(const Exec& exec, View values, int begin, int end) {
  Kokkos::parallel_for(
      "add_index", Range(exec, begin, end), KOKKOS_LAMBDA(int i) { values(i) += i; });
}

TEST(Views, an_unmanaged_view_may_wrap_a_device_pointer) {
  auto* block = static_cast<int*>(Kokkos::kokkos_malloc<dojo::Memory>("block", 4 * sizeof(int)));
  const Ints wrapped(block, 4);
  Kokkos::deep_copy(wrapped, 5);
  add_index(Exec(), wrapped, 0, 4);
  EXPECT_EQ(download(wrapped), (Numbers{5, 6, 7, 8}));
  Kokkos::kokkos_free<dojo::Memory>(block);
}

TEST(Views, a_dual_view_follows_its_flags) {
  Kokkos::DualView<int*, Exec> dual("dual", 3);
  dual.view_host()(1) = 40;
  dual.modify_host();
  dual.sync_device();
  add_index(Exec(), Ints(dual.view_device()), 0, 3);
  dual.modify_device();
  dual.sync_host();
  Exec().fence();
  EXPECT_EQ(dual.view_host()(1), 41);
  EXPECT_EQ(dual.view_host()(2), 2);
}

template <class Space>
void use_from_both_sides() {
  const Kokkos::View<int*, Space> values(Kokkos::view_alloc(Kokkos::WithoutInitializing, "values"),
                                         40);
  for (int i = 0; i < 40; ++i) values(i) = 100;
  add_index(Exec(), values, 0, 40);
  Exec().fence();
  EXPECT_EQ(values(39), 139);
}

TEST(Spaces, shared_memory_serves_both_sides) { use_from_both_sides<dojo::SharedSpace>(); }
TEST(Spaces, pinned_memory_serves_both_sides) { use_from_both_sides<dojo::PinnedSpace>(); }

TEST(Instances, work_on_one_instance_needs_no_fence_in_between) {
  const Exec exec;
  const Kokkos::View<int*, dojo::PinnedSpace> staging("staging", 50);
  const Ints values("values", 50);
  Kokkos::deep_copy(staging, 7);
  Kokkos::deep_copy(exec, values, staging);
  EXPECT_EQ(staging(3), 7);  // The copy only reads it.
  add_index(exec, values, 0, 50);
  Kokkos::deep_copy(exec, staging, values);
  exec.fence();
  EXPECT_EQ(staging(49), 56);
}

TEST(Instances, two_instances_may_share_a_view_by_halves_or_across_a_fence) {
  if (Exec().concurrency() == 1 && std::string_view(Exec::name()) == "OpenMP") {
    GTEST_SKIP() << "OpenMP needs a thread for each part";
  }
  const Ints values("values", 6);
  const auto parts = Kokkos::Experimental::partition_space(Exec(), 1, 1);
  add_index(parts[0], values, 0, 3);
  add_index(parts[1], values, 3, 6);
  parts[0].fence();
  add_index(parts[1], values, 0, 3);
  parts[1].fence();
  EXPECT_EQ(download(values), (Numbers{0, 2, 4, 3, 4, 5}));
}

TEST(Instances, describe_themselves) {
  std::ostringstream description;
  Exec().print_configuration(description);
  EXPECT_FALSE(description.str().empty());
  EXPECT_GE(Exec().concurrency(), 1);
  EXPECT_TRUE(Exec() == Exec());
}

void print_lines(int count) {
  Kokkos::parallel_for(
      "print", Range(0, count), KOKKOS_LAMBDA(int i) {
        Kokkos::printf("%s %d of %lld: %.1f\n", "line", i, static_cast<long long>(count), i / 2.0);
        if (i > count) Kokkos::abort("never");
      });
  Exec().fence();
}

TEST(Printf, every_line_has_arrived_after_the_fence) {
  testing::internal::CaptureStdout();
  print_lines(3);
  std::istringstream output(testing::internal::GetCapturedStdout());
  std::vector<std::string> lines;
  for (std::string line; std::getline(output, line);) lines.push_back(line);
  std::sort(lines.begin(), lines.end());
  EXPECT_EQ(lines,
            (std::vector<std::string>{"line 0 of 3: 0.0", "line 1 of 3: 0.5", "line 2 of 3: 1.0"}));
}

}  // namespace conformance::views
