/// @file
/// What the conformance tests share. They hold on every backend, so they name only dojo::Exec.
///
/// Kernels stand in free functions, since nvcc refuses a kernel lambda in a test's body.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <dojo/backend.hpp>
#include <numeric>
#include <random>
#include <vector>

namespace conformance {

using Exec = dojo::Exec;
using Range = Kokkos::RangePolicy<Exec>;
using Teams = Kokkos::TeamPolicy<Exec>;
using Team = Teams::member_type;
using Ints = Kokkos::View<int*, Exec>;
using Matrix = Kokkos::View<int**, Exec>;
using Numbers = std::vector<int>;

/// A View in a team's scratch.
template <class Data>
using Scratch = Kokkos::View<Data, Exec::scratch_memory_space, Kokkos::MemoryUnmanaged>;

/// Seeded inputs for property tests.
class Dice {
 public:
  /// Returns a number from @p low to @p high.
  int roll(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

  /// Returns @p count numbers from @p low to @p high.
  Numbers numbers(int count, int low = -50, int high = 50) {
    Numbers result(count);
    for (int& number : result) number = roll(low, high);
    return result;
  }

  /// Returns the sizes at the edges of a warp, and a few at random.
  Numbers sizes() { return {0, 1, 2, 31, 32, 33, roll(34, 200), roll(201, 900)}; }

 private:
  std::mt19937 engine_{20240229};
};

/// Returns @p values in a View of the backend.
inline Ints upload(const Numbers& values) {
  Ints view("uploaded", values.size());
  const auto mirror = Kokkos::create_mirror_view(view);
  std::copy(values.begin(), values.end(), mirror.data());
  Kokkos::deep_copy(view, mirror);
  return view;
}

/// Returns a copy of @p view on the host.
template <class View>
auto on_host(const View& view) {
  return Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), view);
}

/// Returns the elements of @p view.
inline Numbers download(const Ints& view) {
  const auto mirror = on_host(view);
  return {mirror.data(), mirror.data() + mirror.size()};
}

/// Returns the sum of @p values.
inline int sum_of(const Numbers& values) {
  return std::accumulate(values.begin(), values.end(), 0);
}

/// Returns for each of @p values the sum of those before it.
inline Numbers prefix_sums(const Numbers& values) {
  Numbers sums(values.size());
  std::exclusive_scan(values.begin(), values.end(), sums.begin(), 0);
  return sums;
}

/// A team size, or `AUTO` if it is 0, and a vector length.
struct Shape {
  int threads;  ///< Per team.
  int lanes;    ///< Per thread.
};

/// Returns fixed and random shapes.
inline std::vector<Shape> team_shapes(Dice& dice) {
  return {{0, 1}, {1, 1}, {0, 4}, {2, 32}, {1 << dice.roll(1, 5), 1 << dice.roll(0, 2)}};
}

/// A kernel that does nothing, for asking a policy about its limits.
struct Idle {
  /// Does nothing.
  KOKKOS_FUNCTION void operator()(const Team& /*team*/) const {}
};

/// Returns a policy as near to @p shape as the backend allows.
inline Teams teams_of(int league, Shape shape) {
  const int lanes = std::min(shape.lanes, Teams::vector_length_max());
  const Teams automatic(league, Kokkos::AUTO, lanes);
  if (shape.threads == 0) return automatic;
  const int most = automatic.team_size_max(Idle(), Kokkos::ParallelForTag());
  return {league, std::min(shape.threads, most), lanes};
}

}  // namespace conformance
