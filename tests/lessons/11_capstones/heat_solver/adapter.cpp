#include "adapter.hpp"

#include <heat_solver.hpp>

namespace answer {

Field exact_field(const dojo::Exec& exec, int nx, int ny, double time) {
  return ::exact_field(exec, nx, ny, time);
}

void heat_step(const dojo::Exec& exec, const Field& now, const Field& next, double rx, double ry) {
  ::heat_step(exec, now, next, rx, ry);
}

double max_difference(const dojo::Exec& exec, const Field& a, const Field& b) {
  return ::max_difference(exec, a, b);
}

Run run_until_steady(const dojo::Exec& exec, const Field& start, double rx, double ry,
                     const Rule& rule) {
  const auto run =
      ::run_until_steady(exec, start, rx, ry, {rule.tolerance, rule.check_every, rule.max_steps});
  return {run.field, run.steps, run.converged};
}

void write_picture(std::ostream& out, const Field& field) { ::write_picture(out, field); }

Report solve_heat(const dojo::Exec& exec, int nx, int ny, const Rule& rule, std::ostream& picture) {
  const auto report =
      ::solve_heat(exec, nx, ny, {rule.tolerance, rule.check_every, rule.max_steps}, picture);
  return {report.steps, report.converged, report.error};
}

}  // namespace answer
