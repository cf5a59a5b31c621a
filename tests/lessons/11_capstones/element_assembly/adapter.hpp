#pragma once
#include <cstddef>
#include <dojo/backend.hpp>
#include <string>
#include <vector>

namespace answer {

using Doubles = Kokkos::View<double*, dojo::Exec>;
using Ints = Kokkos::View<int*, dojo::Exec>;
using Points = Kokkos::View<double**, dojo::Exec>;
using Elements = Kokkos::View<int**, dojo::Exec>;

/// Doubles each value, through for_each_index.
void double_each(const std::string& label, const dojo::Exec& exec, const Doubles& values);
/// Through sum_over_indices.
double sum_of(const std::string& label, const dojo::Exec& exec, const Doubles& values);

struct AliasFacts {
  bool in_scratch;
  bool unmanaged;
};
AliasFacts alias_facts();

/// What scratch_bytes gives, and what Kokkos needs.
struct Bytes {
  std::string shape;
  std::size_t given;
  std::size_t needed;
};
/// For three data types.
std::vector<Bytes> scratch_bytes(int n0, int n1, int n2);

struct PolicyFacts {
  bool dynamic;
  bool automatic_size;
  int teams;
  dojo::Exec space;
  std::size_t level_0_bytes;  ///< For a team of two.
  std::size_t level_1_bytes;  ///< Likewise.
};
PolicyFacts team_policy(bool dynamic, const dojo::Exec& exec, int teams, std::size_t per_team,
                        std::size_t per_thread);

/// Each thread of a few teams makes three Views with thread_view, fills them, and reads them back.
/// @p counts gets how many threads ran, saw wrong extents, and found their values changed.
void use_thread_views(const Ints& counts);

void assemble_stiffness(const dojo::Exec& exec, const Points& points, const Elements& elements,
                        const Ints& row_start, const Ints& columns, const Doubles& values,
                        int elements_per_team);

}  // namespace answer
