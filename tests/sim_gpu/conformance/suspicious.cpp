// Correct code that a careless detector would report.
#include "support.hpp"

namespace conformance::suspicious {

struct Bytes {
  char low;
  short middle;
  char high;
};

Numbers write_neighbouring_bytes(int n) {
  const Kokkos::View<Bytes*, Exec> packed(Kokkos::view_alloc(Kokkos::WithoutInitializing, "packed"),
                                          n);
  const Ints sums("sums", n);
  Kokkos::parallel_for(
      "fields", Range(0, 3 * n), KOKKOS_LAMBDA(int i) {
        if (i % 3 == 0) packed(i / 3).low = 1;
        if (i % 3 == 1) packed(i / 3).middle = static_cast<short>(i / 3);
        if (i % 3 == 2) packed(i / 3).high = 2;
      });
  Kokkos::parallel_for(
      "whole", Range(0, n), KOKKOS_LAMBDA(int i) {
        const Bytes copy = packed(i);  // Its padding was never written.
        sums(i) = copy.low + copy.middle + copy.high;
      });
  return download(sums);
}

TEST(LooksWrong, neighbouring_bytes_belong_to_different_iterations) {
  EXPECT_EQ(write_neighbouring_bytes(4), (Numbers{3, 4, 5, 6}));
}

struct Mesh {
  Ints weights;
  Kokkos::Array<Ints, 2> sides;
  Kokkos::Array<int, 3> offsets;

  [[nodiscard]] KOKKOS_FUNCTION int weight(int i) const { return weights(0) + offsets[i % 3]; }

  void fill() const {
    Kokkos::parallel_for(
        "fill", Range(0, sides[0].size()), KOKKOS_CLASS_LAMBDA(int i) {
          const Ints side = sides[i % 2];
          side(i) = weight(i);
        });
  }
};

TEST(LooksWrong, many_readers_reach_views_through_a_captured_object) {
  const Mesh mesh{upload({100}), {Ints("even", 4), Ints("odd", 4)}, {1, 2, 3}};
  mesh.fill();
  EXPECT_EQ(download(mesh.sides[0]), (Numbers{101, 0, 103, 0}));
  EXPECT_EQ(download(mesh.sides[1]), (Numbers{0, 102, 0, 101}));
}

constexpr int scale = 3;

template <class Function>
KOKKOS_FUNCTION void repeat(int count, const Function& function) {
  for (int k = 0; k < count; ++k) function(k);
}

KOKKOS_INLINE_FUNCTION int sum_of_locals(int i) {
  constexpr int table[4] = {1, 2, 3, 4};
  int local[4];
  int* cursor = local;
  repeat(4, [&](int k) { *cursor++ = table[k] * i * scale; });
  int sum = 0;
  repeat(4, [&, calls = 0](int k) { sum += local[k] + calls; });
  return sum;
}

Numbers use_locals_and_pointers(int n) {
  const Ints out("out", n);
  int* raw = out.data();
  Kokkos::parallel_for(
      "locals", Range(0, n), KOKKOS_LAMBDA(int i) {
        raw[i] = sum_of_locals(i);
        raw[i] += static_cast<int>(Kokkos::round(Kokkos::sqrt(4.0 * raw[i] * raw[i])));
      });
  return download(out);
}

TEST(LooksWrong, locals_constants_and_device_pointers_are_a_kernels_own) {
  EXPECT_EQ(sum_of_locals(1), 30);  // The same lambdas have now run on the host too.
  EXPECT_EQ(use_locals_and_pointers(3), (Numbers{0, 90, 180}));
}

Numbers relax_red_then_black(const Numbers& start) {
  const Ints values = upload(start);
  for (const int colour : {0, 1}) {
    Kokkos::parallel_for(
        "relax", Range(1, start.size() - 1), KOKKOS_LAMBDA(int i) {
          if (i % 2 == colour) values(i) = values(i - 1) + values(i + 1);
        });
  }
  return download(values);
}

TEST(LooksWrong, an_in_place_stencil_by_colours_has_no_race) {
  EXPECT_EQ(relax_red_then_black({1, 2, 3, 4, 5}), (Numbers{1, 7, 6, 11, 5}));
}

Numbers sum_rows_into_elements(int rows) {
  const Ints sums("sums", rows);
  Kokkos::parallel_for(
      "rows", Teams(rows, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        if (team.league_rank() == 1) return;  // The whole team skips the collective.
        Kokkos::parallel_reduce(
            Kokkos::TeamThreadRange(team, 10), [&](int i, int& sum) { sum += i; },
            sums(team.league_rank()));
      });
  return download(sums);
}

TEST(LooksWrong, a_nested_reduction_may_put_its_result_straight_into_a_view) {
  EXPECT_EQ(sum_rows_into_elements(3), (Numbers{45, 0, 45}));
}

KOKKOS_INLINE_FUNCTION bool is_on_host() {
  KOKKOS_IF_ON_HOST((return true;))
  KOKKOS_IF_ON_DEVICE((return false;))
}

int count_kernels_on_host() {
  int count = -1;
  Kokkos::parallel_reduce(
      "where", Range(0, 1), KOKKOS_LAMBDA(int /*i*/, int& sum) { sum += is_on_host() ? 1 : 0; },
      count);
  return count;
}

TEST(LooksWrong, code_for_one_side_runs_only_there) {
  const bool is_host_backend = Kokkos::SpaceAccessibility<Exec, Kokkos::HostSpace>::accessible;
  EXPECT_TRUE(is_on_host());
  EXPECT_EQ(count_kernels_on_host(), is_host_backend ? 1 : 0);
}

}  // namespace conformance::suspicious
