/// @file
/// The same solver in plain host loops, to compare with.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include "adapter.hpp"

namespace answer {

/// A field on the host, in the order of values_of().
struct Plate {
  int nx;
  int ny;
  std::vector<double> values;

  double& at(int i, int j) { return values[static_cast<std::size_t>(i) * ny + j]; }
  [[nodiscard]] double at(int i, int j) const {
    return values[static_cast<std::size_t>(i) * ny + j];
  }
};

inline Plate exact_plate(int nx, int ny, double time) {
  constexpr double pi = std::numbers::pi;
  Plate plate{nx, ny, {}};
  for (int i = 0; i < nx; ++i) {
    for (int j = 0; j < ny; ++j) {
      const double x = pi * i / (nx - 1);
      const double y = pi * j / (ny - 1);
      plate.values.push_back(std::sin(x) * std::sinh(y) / std::sinh(pi) +
                             std::exp(-5 * pi * pi * time) * std::sin(2 * x) * std::sin(y));
    }
  }
  return plate;
}

/// @p next, with its inner points one step on from @p now.
inline Plate stepped(const Plate& now, Plate next, double rx, double ry) {
  for (int i = 1; i < now.nx - 1; ++i) {
    for (int j = 1; j < now.ny - 1; ++j) {
      next.at(i, j) = (1 - 2 * rx - 2 * ry) * now.at(i, j) +
                      rx * (now.at(i - 1, j) + now.at(i + 1, j)) +
                      ry * (now.at(i, j - 1) + now.at(i, j + 1));
    }
  }
  return next;
}

inline double distance(const Plate& a, const Plate& b) {
  double greatest = 0;
  for (std::size_t k = 0; k < a.values.size(); ++k) {
    greatest = std::max(greatest, std::abs(a.values[k] - b.values[k]));
  }
  return greatest;
}

struct PlateRun {
  Plate plate;
  int steps;
  bool converged;
};

inline PlateRun run_plate(const Plate& start, double rx, double ry, const Rule& rule) {
  PlateRun run{start, 0, false};
  while (!run.converged && run.steps < rule.max_steps) {
    const Plate next = stepped(run.plate, run.plate, rx, ry);
    ++run.steps;
    run.converged = run.steps % rule.check_every == 0 && distance(run.plate, next) < rule.tolerance;
    run.plate = next;
  }
  return run;
}

/// The numbers of a picture of @p plate that follow its header, before rounding.
inline std::vector<double> greys_of(const Plate& plate) {
  const auto [low, high] = std::minmax_element(plate.values.begin(), plate.values.end());
  std::vector<double> greys;
  for (int j = plate.ny - 1; j >= 0; --j) {
    for (int i = 0; i < plate.nx; ++i) {
      greys.push_back(*high > *low ? 255 * (plate.at(i, j) - *low) / (*high - *low) : 0);
    }
  }
  return greys;
}

}  // namespace answer
