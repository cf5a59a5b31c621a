// for, reduce and scan over Range and MDRange policies.
#include "support.hpp"

namespace conformance::ranges {

void count_visits(Ints visits, int begin, int end) {
  Kokkos::parallel_for("visit", Range(begin, end), KOKKOS_LAMBDA(int i) { visits(i) += 1; });
}

TEST(Range, visits_each_index_once) {
  Dice dice;
  for (const int n : dice.sizes()) {
    const int begin = dice.roll(0, n);
    const Ints visits("visits", n);
    count_visits(visits, begin, n);
    Numbers expected(n, 1);
    std::fill_n(expected.begin(), begin, 0);
    EXPECT_EQ(download(visits), expected) << n;
  }
}

struct Tagged {
  struct Double {};
  struct Sum {};
  Ints values;
  KOKKOS_FUNCTION void operator()(Double /*tag*/, std::int64_t i) const { values(i) *= 2; }
  KOKKOS_FUNCTION void operator()(const Sum& /*tag*/, int i, int& sum) const { sum += values(i); }
};

TEST(Range, takes_tags_and_every_trait) {
  const Numbers values = Dice().numbers(77);
  const Tagged functor{upload(values)};
  using Traits = Kokkos::RangePolicy<Exec, Tagged::Double, Kokkos::Schedule<Kokkos::Dynamic>,
                                     Kokkos::IndexType<std::int64_t>, Kokkos::LaunchBounds<128, 1>>;
  Kokkos::parallel_for(
      Kokkos::Experimental::require(Traits(0, 77, Kokkos::ChunkSize(4)),
                                    Kokkos::Experimental::WorkItemProperty::HintLightWeight),
      functor);
  int sum = -1;
  Kokkos::parallel_reduce(Kokkos::RangePolicy<Exec, Tagged::Sum>(0, 77), functor, sum);
  EXPECT_EQ(sum, 2 * sum_of(values));
}

using Lowest = Kokkos::MinLoc<int, int>;

struct Summary {
  int sum = -1;
  int largest = -1;
  Lowest::value_type lowest;
};

Summary summarise(Ints values) {
  Summary result;
  Kokkos::parallel_reduce(
      "summarise", Range(0, values.size()),
      KOKKOS_LAMBDA(int i, int& sum, int& largest, Lowest::value_type& lowest) {
        sum += values(i);
        largest = Kokkos::max(largest, values(i));
        if (values(i) < lowest.val) lowest = {values(i), i};
      },
      result.sum, Kokkos::Max<int>(result.largest), Lowest(result.lowest));
  return result;
}

TEST(Reduce, combines_built_in_reducers) {
  Dice dice;
  for (const int n : dice.sizes()) {
    const Numbers values = dice.numbers(n, -900, -1);
    const Summary summary = summarise(upload(values));
    EXPECT_EQ(summary.sum, sum_of(values));
    if (n == 0) {
      EXPECT_EQ(summary.largest, Kokkos::reduction_identity<int>::max());
      continue;
    }
    EXPECT_EQ(summary.largest, *std::max_element(values.begin(), values.end()));
    EXPECT_EQ(values.at(summary.lowest.loc), *std::min_element(values.begin(), values.end()));
  }
}

/// A reducer of the user's own, whose identity is not zero.
struct CommonBits {
  using reducer = CommonBits;
  using value_type = unsigned;
  using result_view_type = Kokkos::View<unsigned, Exec>;
  result_view_type result;
  KOKKOS_FUNCTION void init(unsigned& bits) const { bits = ~0U; }
  KOKKOS_FUNCTION void join(unsigned& into, const unsigned& from) const { into &= from; }
  [[nodiscard]] KOKKOS_FUNCTION unsigned& reference() const { return *result.data(); }
  [[nodiscard]] KOKKOS_FUNCTION result_view_type view() const { return result; }
  [[nodiscard]] KOKKOS_FUNCTION bool references_scalar() const { return false; }
};

unsigned common_bits(Ints values) {
  const CommonBits reducer{CommonBits::result_view_type("bits")};
  Kokkos::parallel_reduce(
      "common", Range(0, values.size()),
      KOKKOS_LAMBDA(int i, unsigned& bits) { bits &= values(i); }, reducer);
  unsigned bits = 0;
  Kokkos::deep_copy(bits, reducer.result);
  return bits;
}

TEST(Reduce, leaves_a_custom_reducers_result_on_the_device) {
  EXPECT_EQ(common_bits(upload({0b10111, 0b11110, 0b10110})), 0b10110U);
  EXPECT_EQ(common_bits(upload({})), ~0U);
}

struct Tally {
  using value_type = int[];
  int value_count;
  Ints values;
  KOKKOS_FUNCTION void operator()(int i, value_type tally) const { ++tally[values(i)]; }
  KOKKOS_FUNCTION void final(value_type tally) const { tally[0] += 1000; }
};

TEST(Reduce, fills_an_array_and_calls_final_once) {
  const Numbers values = Dice().numbers(150, 0, 4);
  Numbers tally(5, -1);
  Kokkos::parallel_reduce(Range(0, 150), Tally{5, upload(values)},
                          Kokkos::View<int*, Kokkos::HostSpace>(tally.data(), 5));
  Exec().fence();
  Numbers expected = {1000, 0, 0, 0, 0};
  for (const int value : values) ++expected[value];
  EXPECT_EQ(tally, expected);
}

int scan_in_place(Ints values, Ints final_calls) {
  int total = -1;
  Kokkos::parallel_scan(
      "scan", Range(0, values.size()),
      KOKKOS_LAMBDA(int i, int& sum, bool is_final) {
        const int value = values(i);
        if (is_final) {
          values(i) = sum;
          final_calls(i) += 1;
        }
        sum += value;
      },
      total);
  return total;
}

TEST(Scan, works_in_place_with_one_final_call_per_index) {
  Dice dice;
  for (const int n : dice.sizes()) {
    if (n == 0) continue;  // Backends differ on whether an empty scan sets its total.
    const Numbers values = dice.numbers(n);
    const Ints view = upload(values);
    const Ints final_calls("final_calls", n);
    EXPECT_EQ(scan_in_place(view, final_calls), sum_of(values));
    EXPECT_EQ(download(view), prefix_sums(values));
    EXPECT_EQ(download(final_calls), Numbers(n, 1));
  }
}

/// Neither its identity nor its join is that of a sum. CUDA needs a join that commutes.
struct RunningMaximum {
  using value_type = int;
  Ints values;
  Ints largest;
  KOKKOS_FUNCTION void init(int& most) const { most = -1000; }
  KOKKOS_FUNCTION void join(int& most, const int& other) const { most = Kokkos::max(most, other); }
  KOKKOS_FUNCTION void operator()(int i, int& most, bool is_final) const {
    join(most, values(i));
    if (is_final) largest(i) = most;
  }
};

TEST(Scan, uses_the_functors_own_join) {
  const RunningMaximum functor{upload({-9, -4, -6, 3, 7, 0, 2, 8}), Ints("largest", 8)};
  Kokkos::parallel_scan(Range(0, 8), functor);
  EXPECT_EQ(download(functor.largest), (Numbers{-9, -4, -4, 3, 7, 7, 7, 8}));
}

void mark_cells(Matrix cells, int first_row, int tile_rows, int tile_columns) {
  const Kokkos::MDRangePolicy<Exec, Kokkos::Rank<2>> policy(
      {first_row, 0}, {cells.extent_int(0), cells.extent_int(1)}, {tile_rows, tile_columns});
  Kokkos::parallel_for(
      "mark", policy, KOKKOS_LAMBDA(int i, int j) { cells(i, j) += 1 + (100 * i) + j; });
}

TEST(MDRange, visits_each_cell_once_under_any_tile) {
  Dice dice;
  for (int round = 0; round < 12; ++round) {
    const Matrix cells("cells", dice.roll(2, 40), dice.roll(1, 40));
    const int first_row = dice.roll(0, 1);
    const int tile_rows = round == 0 ? 0 : dice.roll(1, 16);
    mark_cells(cells, first_row, tile_rows, round == 0 ? 0 : dice.roll(1, 16));
    const auto host = on_host(cells);
    for (int i = 0; i < host.extent_int(0); ++i) {
      for (int j = 0; j < host.extent_int(1); ++j) {
        ASSERT_EQ(host(i, j), i < first_row ? 0 : 1 + (100 * i) + j) << i << ", " << j;
      }
    }
  }
}

struct Volume {
  struct Tag {};
  KOKKOS_FUNCTION void operator()(Tag /*tag*/, int i, int j, int k, int& sum) const {
    sum += i * j * k;
  }
};

TEST(MDRange, reduces_in_three_dimensions_with_a_tag) {
  using Rank = Kokkos::Rank<3, Kokkos::Iterate::Right, Kokkos::Iterate::Right>;
  using Policy = Kokkos::MDRangePolicy<Exec, Rank, Volume::Tag>;
  int sum = -1;
  Kokkos::parallel_reduce(Policy({1, 2, 3}, {5, 7, 40}), Volume(), sum);
  EXPECT_EQ(sum, 10 * 20 * 777);
}

}  // namespace conformance::ranges
