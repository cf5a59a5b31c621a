/// @file
/// A thin layer over loops, teams and scratch, and a finite-element assembly that is written on it.
#pragma once
#include <Kokkos_Core.hpp>
#include <cstddef>
#include <stdexcept>
#include <string>

/// Task 1. Calls `body(i)` for each i in [0, n), in a kernel called @p label on @p exec.
template <class ExecSpace, class Body>
void for_each_index(/*maybe_unused*/ const std::string& label,
                    /*maybe_unused*/ const ExecSpace& exec, /*maybe_unused*/ int n,
                    /*maybe_unused*/ const Body& body) {
  // STUB:   // TODO (1 line).
  // BEGIN SOLUTION
  Kokkos::parallel_for(label, Kokkos::RangePolicy<ExecSpace>(exec, 0, n), body);
  // END SOLUTION
}

/// Task 1. Likewise calls `body(i, partial)`, and returns the sum of all that it adds to `partial`.
template <class T, class ExecSpace, class Body>
T sum_over_indices(/*maybe_unused*/ const std::string& label,
                   /*maybe_unused*/ const ExecSpace& exec, /*maybe_unused*/ int n,
                   /*maybe_unused*/ const Body& body) {
  // STUB:   // TODO (3 lines).
  // STUB:   return T{};
  // BEGIN SOLUTION
  T total{};
  Kokkos::parallel_reduce(label, Kokkos::RangePolicy<ExecSpace>(exec, 0, n), body, total);
  return total;
  // END SOLUTION
}

/// Task 2. An unmanaged View in the scratch memory of @p ExecSpace.
template <class DataType, class ExecSpace>
// STUB: using ScratchView = Kokkos::View<DataType, ExecSpace>;  // TODO
// BEGIN SOLUTION
using ScratchView = Kokkos::View<DataType, Kokkos::LayoutRight,
                                 typename ExecSpace::scratch_memory_space, Kokkos::MemoryUnmanaged>;
// END SOLUTION

/// Task 2. How many bytes to ask for, so that a ScratchView with these @p extents surely fits.
template <class DataType, class ExecSpace, class... Extents>
std::size_t scratch_bytes(/*maybe_unused*/ Extents... extents) {
  // STUB:   return 0;  // TODO
  // BEGIN SOLUTION
  // This is more than the elements take: the View may have to skip bytes to be aligned.
  return ScratchView<DataType, ExecSpace>::shmem_size(extents...);
  // END SOLUTION
}

/// The scratch levels. They are not constexpr variables: `team_scratch` and `thread_scratch` take a
/// reference, and nvcc allows no reference to a host variable in a kernel.
enum ScratchLevel : int {
  team_level = 0,   ///< For what a team shares: it is small, and every thread reads it often.
  thread_level = 1  ///< For each thread's own: a team of hundreds would overflow level 0.
};

/// Task 3. A policy for @p teams teams on @p exec, whose size Kokkos chooses. It has
/// @p bytes_per_team at team_level, and @p bytes_per_thread for each thread at thread_level.
/// @tparam Schedule `Kokkos::Static` or `Kokkos::Dynamic`.
template <class Schedule, class ExecSpace>
auto make_team_policy(const ExecSpace& exec, int teams, /*maybe_unused*/ std::size_t bytes_per_team,
                      /*maybe_unused*/ std::size_t bytes_per_thread) {
  // STUB:   // TODO: the schedule, the team size and the scratch (about 4 lines).
  // STUB:   return Kokkos::TeamPolicy<ExecSpace>(exec, teams, 1);
  // BEGIN SOLUTION
  Kokkos::TeamPolicy<ExecSpace, Kokkos::Schedule<Schedule>> policy(exec, teams, Kokkos::AUTO);
  policy.set_scratch_size(team_level, Kokkos::PerTeam(bytes_per_team));
  policy.set_scratch_size(thread_level, Kokkos::PerThread(bytes_per_thread));
  return policy;
  // END SOLUTION
}

/// Task 4. A new View of @p n0 elements that belongs to the calling thread alone, at thread_level.
template <class T, class Team>
KOKKOS_INLINE_FUNCTION auto thread_view(/*maybe_unused*/ const Team& team,
                                        /*maybe_unused*/ int n0) {
  using View = ScratchView<T*, typename Team::execution_space>;
  // STUB:   return View();  // TODO
  // BEGIN SOLUTION
  return View(team.thread_scratch(thread_level), n0);
  // END SOLUTION
}

/// Task 4. The same, of rank 2.
template <class T, class Team>
KOKKOS_INLINE_FUNCTION auto thread_view(/*maybe_unused*/ const Team& team, /*maybe_unused*/ int n0,
                                        /*maybe_unused*/ int n1) {
  using View = ScratchView<T**, typename Team::execution_space>;
  // STUB:   return View();  // TODO
  // BEGIN SOLUTION
  return View(team.thread_scratch(thread_level), n0, n1);
  // END SOLUTION
}

/// Task 4. The same, of rank 3.
template <class T, class Team>
KOKKOS_INLINE_FUNCTION auto thread_view(/*maybe_unused*/ const Team& team, /*maybe_unused*/ int n0,
                                        /*maybe_unused*/ int n1, /*maybe_unused*/ int n2) {
  using View = ScratchView<T***, typename Team::execution_space>;
  // STUB:   return View();  // TODO
  // BEGIN SOLUTION
  return View(team.thread_scratch(thread_level), n0, n1, n2);
  // END SOLUTION
}

/// A mesh of quadrilaterals in the plane.
template <class ExecSpace>
struct QuadMesh {
  Kokkos::View<const double**, ExecSpace> points;  ///< `(node, d)`: x for d = 0, and y for d = 1.
  Kokkos::View<const int**, ExecSpace> elements;   ///< `(element, a)`: its 4 nodes, anticlockwise.
};

/// A sparse matrix in compressed rows, with an entry for each two nodes that share an element.
template <class ExecSpace>
struct SparseMatrix {
  Kokkos::View<const int*, ExecSpace> row_start;  ///< Where each row's entries begin.
  Kokkos::View<const int*, ExecSpace> columns;    ///< The column of each entry.
  Kokkos::View<double*, ExecSpace> values;        ///< The value of each entry.

  /// The value at @p row and @p column, which must have an entry.
  KOKKOS_FUNCTION double& entry(int row, int column) const {
    int k = row_start(row);
    while (columns(k) != column) ++k;
    return values(k);
  }
};

/// The slope of the shape function of corner @p a in direction @p d, at the Gauss point @p q of the
/// reference square. It is the same for every element.
KOKKOS_INLINE_FUNCTION double reference_slope(int q, int a, int d) {
  // Corners, and the Gauss points near them, go anticlockwise from (-1, -1).
  const auto side = [](int corner, int axis) {
    return (axis == 0 ? corner == 1 || corner == 2 : corner >= 2) ? 1.0 : -1.0;
  };
  return side(a, d) * (1 + side(a, 1 - d) * side(q, 1 - d) * Kokkos::numbers::inv_sqrt3) / 4;
}

/// The mathematics of one element, for one thread to call.
/// @param reference 4 x 4 x 2, read: `reference_slope(q, a, d)`.
/// @param corners 4 x 2, read: the coordinates of the element's nodes.
/// @param slopes 4 x 4 x 2, workspace.
/// @param local 4 x 4, written: how strongly the element couples corner a to corner b.
template <class Reference, class Corners, class Slopes, class Local>
KOKKOS_FUNCTION void element_stiffness(const Reference& reference, const Corners& corners,
                                       const Slopes& slopes, const Local& local) {
  for (int q = 0; q < 4; ++q) {
    double jacobian[2][2] = {};
    for (int a = 0; a < 4; ++a) {
      for (int d = 0; d < 2; ++d) {
        jacobian[d][0] += reference(q, a, d) * corners(a, 0);
        jacobian[d][1] += reference(q, a, d) * corners(a, 1);
      }
    }
    // Each slope takes the square root of the point's weight, so that a product of two has it all.
    const double scale =
        1 / Kokkos::sqrt(jacobian[0][0] * jacobian[1][1] - jacobian[0][1] * jacobian[1][0]);
    for (int a = 0; a < 4; ++a) {
      const double along = reference(q, a, 0);
      const double across = reference(q, a, 1);
      slopes(q, a, 0) = scale * (jacobian[1][1] * along - jacobian[0][1] * across);
      slopes(q, a, 1) = scale * (jacobian[0][0] * across - jacobian[1][0] * along);
    }
  }
  for (int a = 0; a < 4; ++a) {
    for (int b = 0; b < 4; ++b) {
      double sum = 0;
      for (int q = 0; q < 4; ++q)
        sum += slopes(q, a, 0) * slopes(q, b, 0) + slopes(q, a, 1) * slopes(q, b, 1);
      local(a, b) = sum;
    }
  }
}

/// Task 5. Replaces the values of @p matrix with the sum of every element's element_stiffness().
///
/// All of it happens on @p exec. A team takes up to @p elements_per_team elements, which is at
/// least 1, and deals them out among its threads. The team shares `reference` in scratch, and the
/// threads keep their workspace there.
/// @throws std::invalid_argument, before it changes anything, if an element names a node that the
/// mesh does not have.
template <class ExecSpace>
void assemble_stiffness(/*maybe_unused*/ const ExecSpace& exec,
                        /*maybe_unused*/ const QuadMesh<ExecSpace>& mesh,
                        /*maybe_unused*/ const SparseMatrix<ExecSpace>& matrix,
                        /*maybe_unused*/ int elements_per_team = 32) {
  // STUB:   // TODO: check the mesh, clear the matrix, and assemble (about 45 lines).
  // BEGIN SOLUTION
  const int node_count = mesh.points.extent_int(0);
  const int element_count = mesh.elements.extent_int(0);
  // A kernel cannot throw. It counts, and the host decides.
  const int bad_nodes = sum_over_indices<int>(
      "count bad nodes", exec, element_count, KOKKOS_LAMBDA(int element, int& bad) {
        for (int a = 0; a < 4; ++a) {
          const int node = mesh.elements(element, a);
          if (node < 0 || node >= node_count) ++bad;
        }
      });
  if (bad_nodes > 0) {
    throw std::invalid_argument(std::to_string(bad_nodes) + " corners name no node of the mesh");
  }
  for_each_index(
      "clear matrix", exec, matrix.values.extent_int(0),
      KOKKOS_LAMBDA(int k) { matrix.values(k) = 0; });

  // One term for each View that the kernel makes.
  const std::size_t per_team = scratch_bytes<double***, ExecSpace>(4, 4, 2);
  const std::size_t per_thread =
      scratch_bytes<int*, ExecSpace>(4) + scratch_bytes<double**, ExecSpace>(4, 2) +
      scratch_bytes<double***, ExecSpace>(4, 4, 2) + scratch_bytes<double**, ExecSpace>(4, 4);
  const int teams = (element_count + elements_per_team - 1) / elements_per_team;
  using Team = typename Kokkos::TeamPolicy<ExecSpace>::member_type;
  Kokkos::parallel_for(
      "assemble_stiffness", make_team_policy<Kokkos::Static>(exec, teams, per_team, per_thread),
      KOKKOS_LAMBDA(const Team& team) {
        // Scratch is never given back, so the Views are made once, outside the loop over elements.
        const ScratchView<double***, ExecSpace> reference(team.team_scratch(team_level), 4, 4, 2);
        const auto nodes = thread_view<int>(team, 4);
        const auto corners = thread_view<double>(team, 4, 2);
        const auto slopes = thread_view<double>(team, 4, 4, 2);
        const auto local = thread_view<double>(team, 4, 4);

        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, 4), [&](int q) {
          for (int a = 0; a < 4; ++a) {
            for (int d = 0; d < 2; ++d) reference(q, a, d) = reference_slope(q, a, d);
          }
        });
        team.team_barrier();

        const int first = team.league_rank() * elements_per_team;
        const int end = Kokkos::min(first + elements_per_team, element_count);
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, first, end), [&](int element) {
          for (int a = 0; a < 4; ++a) {
            nodes(a) = mesh.elements(element, a);
            for (int d = 0; d < 2; ++d) corners(a, d) = mesh.points(nodes(a), d);
          }
          element_stiffness(reference, corners, slopes, local);
          // Elements that share a node add to the same entries, from any thread of any team.
          for (int a = 0; a < 4; ++a) {
            for (int b = 0; b < 4; ++b)
              Kokkos::atomic_add(&matrix.entry(nodes(a), nodes(b)), local(a, b));
          }
        });
      });
  // END SOLUTION
}
