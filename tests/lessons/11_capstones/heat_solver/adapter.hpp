#pragma once
#include <dojo/backend.hpp>
#include <ostream>

namespace answer {

using Field = Kokkos::View<double**, Kokkos::LayoutLeft, dojo::Exec>;

struct Rule {
  double tolerance;
  int check_every;
  int max_steps;
};

struct Run {
  Field field;
  int steps;
  bool converged;
};

struct Report {
  int steps;
  bool converged;
  double error;
};

Field exact_field(const dojo::Exec& exec, int nx, int ny, double time);
void heat_step(const dojo::Exec& exec, const Field& now, const Field& next, double rx, double ry);
double max_difference(const dojo::Exec& exec, const Field& a, const Field& b);
Run run_until_steady(const dojo::Exec& exec, const Field& start, double rx, double ry,
                     const Rule& rule);
void write_picture(std::ostream& out, const Field& field);
Report solve_heat(const dojo::Exec& exec, int nx, int ny, const Rule& rule, std::ostream& picture);

}  // namespace answer
