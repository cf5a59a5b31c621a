/// @file
/// Small programs that each hold a mistake and its repair.
///
/// `sim_gpu_tests --run NAME [repaired]` runs one. The faulty line ends in `// here`.
#pragma once

#include <dojo/sim_gpu.hpp>
#include <string>
#include <vector>

namespace mistakes {

using Exec = dojo::SimGpu;
using Range = Kokkos::RangePolicy<Exec>;
using Teams = Kokkos::TeamPolicy<Exec>;
using Team = Teams::member_type;
using Ints = Kokkos::View<int*, Exec>;
using Matrix = Kokkos::View<int**, Exec>;
using HostInts = Kokkos::View<int*, Kokkos::HostSpace>;
using Scratch = Kokkos::View<int*, Exec::scratch_memory_space, Kokkos::MemoryUnmanaged>;

inline constexpr int n = 100;  ///< The size of most Views.

/// A program, and what SimGpu must say about it.
struct Mistake {
  std::string name;                ///< Selects it.
  std::string title;               ///< The kind of report, as it is printed.
  std::vector<std::string> says;   ///< Parts of the report.
  bool (*program)(bool repaired);  ///< Returns whether its result is right.
};

/// Returns every program.
inline std::vector<Mistake>& all() {
  static std::vector<Mistake> list;
  return list;
}

/// Adds a program to all().
struct Registration {
  /// Adds @p mistake.
  explicit Registration(Mistake mistake) { all().push_back(std::move(mistake)); }
};

/// Returns a View that holds 0, 1, 2 and so on.
inline Ints iota(const std::string& label = "values", int size = n) {
  Ints values(label, size);
  Kokkos::parallel_for("iota", Range(0, size), KOKKOS_LAMBDA(int i) { values(i) = i; });
  return values;
}

/// Returns a View that was not initialised.
inline Ints unwritten(const std::string& label) {
  return Ints(Kokkos::view_alloc(Kokkos::WithoutInitializing, label), n);
}

/// Returns one element of @p view.
inline int element(const Ints& view, int i) {
  return Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), view)(i);
}

/// Returns a policy with room for @p count integers of scratch per team.
inline Teams with_scratch(Teams policy, int count) {
  return policy.set_scratch_size(0, Kokkos::PerTeam(Scratch::shmem_size(count)));
}

}  // namespace mistakes

/// Starts the definition of a program. The arguments after the title are parts of its report.
#define MISTAKE(NAME, TITLE, ...)                                              \
  bool NAME(bool repaired);                                                    \
  const Registration NAME##_registration({#NAME, TITLE, {__VA_ARGS__}, NAME}); \
  bool NAME(bool repaired)
