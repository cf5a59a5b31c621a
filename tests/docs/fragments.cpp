// The code blocks of the lesson pages that are no part of a worked example. Each stands here word
// for word, with just enough around it to compile. Nothing here is linked or run.
#include <Kokkos_Core.hpp>
#include <cstddef>
#include <vector>

// The pristine stubs: a student's own files may be half written, and a course may lack solutions.
#include "portable_settings.hpp"
#include "tracked_array.hpp"

using ExecSpace = Kokkos::DefaultExecutionSpace;
using Vector = Kokkos::View<double*, ExecSpace>;

// The pages choose their own line breaks, and this file has to match them.
// clang-format off

namespace spaces {

void start_by_hand(int argc, char** argv) {
  Kokkos::initialize(argc, argv);
  {
    // Make and use Kokkos's arrays here.
  }  // They are destroyed here, in time.
  Kokkos::finalize();
}

void ordinary_loop(const Kokkos::View<int*, Kokkos::HostSpace>& squares, int n) {
  for (int i = 0; i < n; ++i) squares(i) = i * i;
}

}  // namespace spaces

namespace views {

void make_views(int n, int nx, int ny, int nz) {
  Kokkos::View<float*, ExecSpace> mass("mass", n);                // n
  Kokkos::View<int***, ExecSpace> cells("cells", nx, ny, nz);     // nx by ny by nz
  Kokkos::View<float* [2][2], ExecSpace> stress("stress", n);     // n by 2 by 2
}

void name_the_layout(int nx, int ny, int nz) {
  Kokkos::View<float***, Kokkos::LayoutLeft, ExecSpace> field("field", nx, ny, nz);
}

}  // namespace views

namespace mirrors {

void copy_both_ways(const Vector& values) {
  auto host = Kokkos::create_mirror_view(values);  // the same shape; nothing is copied
  Kokkos::deep_copy(host, values);                 // to the host
  Kokkos::deep_copy(values, host);                 // to the device
}

double read_a_result(const Vector& values) {
  auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, values);
  return host(0);
}

}  // namespace mirrors

namespace scratch {

using Member = Kokkos::TeamPolicy<ExecSpace>::member_type;

void launch_teams(int rows) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Team = typename Policy::member_type;

  Kokkos::parallel_for("label", Policy(rows, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
    [[maybe_unused]] const int row = team.league_rank();  // which team: 0 to rows - 1
  });
}

KOKKOS_FUNCTION void share_a_loop(const Member& team, const Vector& x, int n) {
  Kokkos::parallel_for(Kokkos::TeamThreadRange(team, n), [&](int i) { x(i) = 0; });  // each i once
}

KOKKOS_FUNCTION double share_a_sum(const Member& team, const Vector& x, int n) {
  double sum = 0;
  Kokkos::parallel_reduce(
      Kokkos::TeamThreadRange(team, n), [&](int i, double& partial) { partial += x(i); }, sum);
  return sum;
}

KOKKOS_FUNCTION void do_once(const Member& team) {
  Kokkos::single(Kokkos::PerTeam(team), [&] { /* once for the team */ });
}

void use_scratch(int rows, int n) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Scratch =
      Kokkos::View<double*, typename ExecSpace::scratch_memory_space, Kokkos::MemoryUnmanaged>;

  Policy policy(rows, Kokkos::AUTO);
  policy.set_scratch_size(0, Kokkos::PerTeam(Scratch::shmem_size(n)));  // on the host
  Kokkos::parallel_for("use_scratch", policy, KOKKOS_LAMBDA(const Member& team) {
    const Scratch tile(team.team_scratch(0), n);  // in the kernel
    Kokkos::single(Kokkos::PerTeam(team), [&] { tile(0) = 0; });
  });
}

}  // namespace scratch

namespace printing {

KOKKOS_FUNCTION void print_a_cell(const Vector& values, int i) {
  Kokkos::printf("cell %d holds %g\n", i, values(i));
}

}  // namespace printing

namespace kernels {

template <class ExecSpace>
struct Scale {
  Kokkos::View<double*, ExecSpace> x;
  double factor;

  KOKKOS_FUNCTION void operator()(int i) const { x(i) *= factor; }
};

void launch_a_functor(const Vector& x, int n) {
  Kokkos::parallel_for("scale", Kokkos::RangePolicy<ExecSpace>(0, n), Scale<ExecSpace>{x, 2.0});
}

struct Clear {};

template <class ExecSpace>
struct Steps {
  Kokkos::View<double*, ExecSpace> x;

  KOKKOS_FUNCTION void operator()(Clear, int i) const { x(i) = 0; }
};

void launch_with_a_tag(const Vector& x, int n) {
  Kokkos::parallel_for("clear", Kokkos::RangePolicy<ExecSpace, Clear>(0, n), Steps<ExecSpace>{x});
}

void fill_a_grid(const Kokkos::View<double**, ExecSpace>& grid, int rows, int columns) {
  Kokkos::MDRangePolicy<ExecSpace, Kokkos::Rank<2>> policy({0, 0}, {rows, columns});
  Kokkos::parallel_for("fill", policy, KOKKOS_LAMBDA(int i, int j) { grid(i, j) = 0; });
}

}  // namespace kernels

namespace reductions {

double add_up(const Vector& x, int n) {
  double total = 0;
  Kokkos::parallel_reduce(
      "sum", Kokkos::RangePolicy<ExecSpace>(0, n),
      KOKKOS_LAMBDA(const int i, double& partial) { partial += x(i); }, total);
  return total;
}

int value_with_position() {
  using Reducer = Kokkos::MaxLoc<double, int>;
  Reducer::value_type result;  // result.val is the value, and result.loc its index
  result.val = 0;
  result.loc = 0;
  return result.loc;
}

}  // namespace reductions

namespace races {

KOKKOS_FUNCTION void deposit(const Vector& charge, int cell, double amount) {
  Kokkos::atomic_add(&charge(cell), amount);
}

}  // namespace races

namespace async {

void make_instances() {
  const auto instances = Kokkos::Experimental::partition_space(ExecSpace(), 1, 1);
  instances[0].fence();
}

void pin_memory(int n) {
  Kokkos::View<double*, Kokkos::SharedHostPinnedSpace> staging("staging", n);
}

void give_a_hint(const Kokkos::RangePolicy<ExecSpace>& policy, const Vector& x) {
  const auto hinted = Kokkos::Experimental::require(
      policy, Kokkos::Experimental::WorkItemProperty::HintLightWeight);
  Kokkos::parallel_for("hinted", hinted, KOKKOS_LAMBDA(int i) { x(i) = 0; });
}

}  // namespace async

namespace capstones {

template <class Container>
void make_room(Container& container) {
  if constexpr (requires { container.reserve(100); }) container.reserve(100);
}

template void make_room(std::vector<int>&);
template void make_room(Vector&);

// An application's build would define these two.
#define USE_GPU_AWARE_MPI false
#define SCRATCH_LEVEL 0

using Machine = Settings<Kokkos::DefaultExecutionSpace, Kokkos::SharedHostPinnedSpace,
                         USE_GPU_AWARE_MPI, SCRATCH_LEVEL>;

void make_an_array(int cells) {
  Machine::DeviceArray<double*> charge(Machine::no_init("charge"), cells);
}

template <class T>
inline constexpr bool has_value_type = requires { typename T::value_type; };

static_assert(has_value_type<Vector> && !has_value_type<int>);

bool state_intentions(std::size_t cells) {
  TrackedArray<double, Kokkos::DefaultExecutionSpace> pressure("pressure", {cells, 3});
  auto start = pressure.view_wo<Side::host, 2>();    // I will overwrite it, on the host.
  auto input = pressure.view_ro<Side::device, 2>();  // I will read it: one copy to the device.
  auto again = pressure.view_ro<Side::device>();     // Flat this time, and no copy.
  return start.size() == input.size() && input.size() == again.size();
}

}  // namespace capstones

// The heat solver's page shows a whole program, which cannot stand in a namespace.
#include <dojo/backend.hpp>
#include <fstream>
#include <iostream>

#include "heat_solver.hpp"

int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  std::ofstream picture("plate.pgm");
  const HeatReport report = solve_heat(dojo::Exec{}, 33, 33, {1e-8, 50, 100000}, picture);
  std::cout << report.steps << " steps, error " << report.error << '\n';
  return report.converged ? 0 : 1;
}

// clang-format on
