/// @file
/// A whole program: heat spreads through a square plate until nothing changes any more.
#pragma once
#include <Kokkos_Core.hpp>
#include <algorithm>
#include <cmath>
#include <limits>
#include <ostream>
#include <stdexcept>
#include <utility>

/// Temperatures on the unit square: element `(i, j)` lies at x = i / (nx - 1), y = j / (ny - 1).
/// The index `i` is the contiguous one on every backend.
template <class ExecSpace>
using HeatField = Kokkos::View<double**, Kokkos::LayoutLeft, ExecSpace>;

/// A field that is only read. A HeatField converts to it.
template <class ExecSpace>
using ConstHeatField = typename HeatField<ExecSpace>::const_type;

/// When a run ends.
struct StopRule {
  double tolerance;  ///< It has converged when one step changes every point by less than this.
  int check_every;   ///< The change is measured after this many steps, twice as many, and so on.
  int max_steps;     ///< It gives up after this many steps.
};

/// Where a run ended.
template <class ExecSpace>
struct HeatRun {
  HeatField<ExecSpace> field;  ///< The temperatures after the last step.
  int steps = 0;               ///< How many steps were taken.
  bool converged = false;      ///< Whether the tolerance was met.
};

/// What the program has to tell.
struct HeatReport {
  int steps = 0;           ///< How many steps were taken.
  bool converged = false;  ///< Whether the tolerance was met.
  double error = 0;        ///< The greatest distance from the exact solution at the time reached.
};

/// The solution that the solver is measured against. The top edge is warm, the others are at 0.
KOKKOS_INLINE_FUNCTION double exact_temperature(double x, double y, double time) {
  constexpr double pi = Kokkos::numbers::pi;
  const double steady = Kokkos::sin(pi * x) * Kokkos::sinh(pi * y) / Kokkos::sinh(pi);
  const double ripple = Kokkos::sin(2 * pi * x) * Kokkos::sin(pi * y);
  return steady + Kokkos::exp(-5 * pi * pi * time) * ripple;
}

/// Task 1. A new @p nx by @p ny field, which a kernel on @p exec fills with exact_temperature() at
/// @p time. Both extents are at least 2.
template <class ExecSpace>
HeatField<ExecSpace> exact_field([[maybe_unused]] const ExecSpace& exec, [[maybe_unused]] int nx,
                                 [[maybe_unused]] int ny, [[maybe_unused]] double time) {
  // TODO: allocate the field and fill it (about 8 lines).
  return {};
}

/// Task 2. One step in time, as a kernel on @p exec. Each inner point of @p next becomes
/// `u + rx * (left - 2 * u + right) + ry * (below - 2 * u + above)`, where u is that point of
/// @p now, left and right are its neighbours in `i`, and below and above those in `j`.
///
/// The fields have the same extents, at least 3 by 3. The edges of @p next stay as they are.
/// Neighbouring threads must touch neighbouring addresses.
template <class ExecSpace>
void heat_step([[maybe_unused]] const ExecSpace& exec,
               [[maybe_unused]] const ConstHeatField<ExecSpace>& now,
               [[maybe_unused]] const HeatField<ExecSpace>& next, [[maybe_unused]] double rx,
               [[maybe_unused]] double ry) {
  // TODO: the stencil, over the inner points (about 10 lines).
}

/// Task 3. The greatest `|a(i, j) - b(i, j)|`, edges included, found by a kernel on @p exec.
/// It is infinity if any difference is NaN. The fields have the same extents, and are not empty.
template <class ExecSpace>
double max_difference([[maybe_unused]] const ExecSpace& exec,
                      [[maybe_unused]] const ConstHeatField<ExecSpace>& a,
                      [[maybe_unused]] const ConstHeatField<ExecSpace>& b) {
  // TODO: a reduction (about 10 lines).
  return -1;
}

/// Task 4. Takes steps from @p start, which it leaves unchanged, until @p rule ends the run.
///
/// Its kernels run on @p exec. The fields stay on the device, no View is allocated inside the loop,
/// and the change is measured only when the rule says so.
/// @throws std::invalid_argument if `rule.check_every` is less than 1.
template <class ExecSpace>
HeatRun<ExecSpace> run_until_steady([[maybe_unused]] const ExecSpace& exec,
                                    [[maybe_unused]] const ConstHeatField<ExecSpace>& start,
                                    [[maybe_unused]] double rx, [[maybe_unused]] double ry,
                                    [[maybe_unused]] const StopRule& rule) {
  // TODO: two fields, and a loop that swaps them (about 15 lines).
  return {};
}

/// Task 5. Writes @p field to @p out as a plain PGM picture, with one transfer. The field is not
/// empty, and its values are finite.
///
/// That is `P2`, the width nx, the height ny, `255`, and a grey for each point, all separated by
/// white space. Rows go from the top (the last j) down, and each from left to right. Greys are
/// whole numbers that rise evenly from 0 at the coldest point to 255 at the warmest. A field that
/// is the same everywhere is all 0.
template <class ExecSpace>
void write_picture([[maybe_unused]] std::ostream& out,
                   [[maybe_unused]] const HeatField<ExecSpace>& field) {
  // TODO: bring the field to the host, find its range, and write it (about 15 lines).
}

/// Task 6. The program: starts from the exact solution at time 0 on @p nx by @p ny points, runs
/// until @p rule ends it, and writes the last field to @p picture. Its kernels run on @p exec, and
/// nothing else is transferred.
///
/// With `cx = (nx - 1)^2` and `cy = (ny - 1)^2`, a step lasts `dt = 0.4 / (cx + cy)`, and
/// `rx = dt * cx`, `ry = dt * cy`.
/// @throws std::invalid_argument if @p nx or @p ny is less than 3.
template <class ExecSpace>
HeatReport solve_heat([[maybe_unused]] const ExecSpace& exec, [[maybe_unused]] int nx,
                      [[maybe_unused]] int ny, [[maybe_unused]] const StopRule& rule,
                      [[maybe_unused]] std::ostream& picture) {
  // TODO: put the five pieces together (about 10 lines).
  return {};
}
