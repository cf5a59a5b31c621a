#include <cmath>
#include <dojo/checks.hpp>
#include <limits>
#include <sstream>
#include <stdexcept>

#include "../shared.hpp"
#include "adapter.hpp"
#include "plate.hpp"

using namespace dojo::check;
using answer::Field;
using answer::Plate;
using answer::Rule;

namespace {

constexpr double rounding = 1e-11;

Plate random_plate(int nx, int ny) {
  return {nx, ny, random_doubles(static_cast<std::size_t>(nx) * ny)};
}

Field field_of(const std::string& label, const Plate& plate) {
  return filled<Field>(label, plate.values, plate.nx, plate.ny);
}

Result shows(const std::string& picture, const Plate& plate) {
  std::istringstream in(picture);
  std::string format;
  int width = 0;
  int height = 0;
  int white = 0;
  in >> format >> width >> height >> white;
  if (format != "P2" || width != plate.nx || height != plate.ny || white != 255) {
    return testing::AssertionFailure()
           << "The picture should begin with \"P2 " << plate.nx << " " << plate.ny
           << " 255\", and begins with \"" << picture.substr(0, 16) << "\".";
  }
  const std::vector<double> expected = answer::greys_of(plate);
  for (std::size_t k = 0; k < expected.size(); ++k) {
    int grey = 0;
    if (!(in >> grey))
      return testing::AssertionFailure()
             << "Grey number " << k << " is missing, or is no whole number.";
    if (std::abs(grey - expected[k]) <= 1.001) continue;
    return testing::AssertionFailure()
           << "Column " << k % width << " of row " << k / width << " from the top has the grey "
           << grey << ", and should have " << std::lround(expected[k]) << ".";
  }
  if (in >> format)
    return testing::AssertionFailure() << "The picture goes on after its last grey.";
  return testing::AssertionSuccess();
}

}  // namespace

TEST(Task1, samples_the_exact_solution) {
  const dojo::Exec exec = answer::new_instance();
  const int nx = random_int(9, 13);
  const double time = random_int(1, 9) / 500.0;
  Field field;
  const Events events = record([&] { field = answer::exact_field(exec, nx, 6, time); });
  DOJO_ASSERT(has_extents("The field", field, {static_cast<std::size_t>(nx), 6}));
  DOJO_EXPECT(same_values("field", field, answer::exact_plate(nx, 6, time).values, rounding));
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_EXPECT(answer::ran_on_instance(events, exec));
}

TEST(Task2, updates_inner_points_and_leaves_edges) {
  for (const auto& [nx, ny] : {std::pair{5, 8}, {3, 3}, {133, 4}, {4, 13}}) {
    SCOPED_TRACE(std::to_string(nx) + " by " + std::to_string(ny) + " points");
    const Plate now = random_plate(nx, ny);
    const Plate before = random_plate(nx, ny);
    const Field next = field_of("next", before);
    answer::heat_step(dojo::Exec{}, field_of("now", now), next, 0.125, 0.25);
    DOJO_ASSERT(same_values("next", next, stepped(now, before, 0.125, 0.25).values, rounding));
  }
}

TEST(Task2, is_a_coalesced_kernel_on_the_instance) {
  const dojo::Exec exec = answer::new_instance();
  const Field now = field_of("now", random_plate(66, 18));
  const Field next = field_of("next", random_plate(66, 18));
  const Events events = record([&] { answer::heat_step(exec, now, next, 0.125, 0.25); });
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_EXPECT(answer::ran_on_instance(events, exec));
#if DOJO_SIMULATED
  // Four doubles share a transaction at best, and each has its own at worst.
  DOJO_EXPECT(2 * events.counters.store_transactions <= events.counters.stores)
      << events.counters.stores << " stores needed " << events.counters.store_transactions
      << " memory transactions; half as many as stores are plenty. Neighbouring threads should "
         "take neighbouring i.";
#endif
}

TEST(Task3, finds_the_greatest_difference) {
  const dojo::Exec exec = answer::new_instance();
  for (const auto& [i, j] : {std::pair{3, 2}, {0, 0}, {18, 4}}) {
    const Plate a = random_plate(19, 5);
    Plate b = random_plate(19, 5);
    b.at(i, j) += i == 0 ? -500 : 500;
    const Field first = field_of("a", a);
    const Field second = field_of("b", b);
    double result = 0;
    const Events events = record([&] { result = answer::max_difference(exec, first, second); });
    DOJO_ASSERT(same_value("The greatest difference", result, distance(a, b)));
    DOJO_ASSERT(computed_in_parallel(events));
    DOJO_ASSERT(answer::ran_on_instance(events, exec));
  }
}

TEST(Task3, does_not_overlook_a_nan) {
  Plate plate = random_plate(7, 5);
  const Field a = field_of("a", plate);
  plate.at(random_int(0, 6), random_int(0, 4)) = std::numeric_limits<double>::quiet_NaN();
  const double result = answer::max_difference(dojo::Exec{}, a, field_of("b", plate));
  DOJO_EXPECT(std::isinf(result) && result > 0)
      << "With a NaN in one field the result should be infinity, and is " << result << ".";
}

TEST(Task4, stops_when_the_rule_says) {
  for (const Rule& rule :
       {Rule{0.01, 5, 500}, Rule{0.01, 1, 500}, Rule{1e-9, 2, 7}, Rule{1, 3, 0}}) {
    SCOPED_TRACE("check_every = " + std::to_string(rule.check_every) +
                 ", max_steps = " + std::to_string(rule.max_steps));
    const Plate start = random_plate(6, 5);
    const Field field = field_of("start", start);
    const answer::PlateRun expected = run_plate(start, 0.125, 0.25, rule);
    const answer::Run run = answer::run_until_steady(dojo::Exec{}, field, 0.125, 0.25, rule);
    DOJO_ASSERT(same_value("steps", run.steps, expected.steps));
    DOJO_ASSERT(same_value("converged", run.converged ? 1 : 0, expected.converged ? 1 : 0));
    DOJO_ASSERT(same_values("field", run.field, expected.plate.values, rounding));
    DOJO_ASSERT(same_values("start", field, start.values))
        << "The run should leave start unchanged.";
  }
}

TEST(Task4, refuses_a_rule_that_never_measures) {
  const Field start = field_of("start", random_plate(3, 3));
  // No step is allowed with the zero, so an answer that lets it through does not divide by it.
  for (const Rule& rule : {Rule{1, -1, 5}, Rule{1, 0, 0}}) {
    DOJO_ASSERT(answer::throws<std::invalid_argument>(
        "std::invalid_argument", "check_every = " + std::to_string(rule.check_every),
        [&] { answer::run_until_steady(dojo::Exec{}, start, 0.125, 0.25, rule); }));
  }
}

TEST(Task4, keeps_the_loop_lean) {
  const dojo::Exec exec = answer::new_instance();
  const Field start = field_of("start", random_plate(6, 5));
  const Events events =
      record([&] { answer::run_until_steady(exec, start, 0.125, 0.25, {0, 4, 13}); });
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_ASSERT(answer::ran_on_instance(events, exec));
  const int reductions = events.count(Kernel::Pattern::parallel_reduce);
  DOJO_EXPECT(reductions <= 3)
      << "In 13 steps with check_every = 4, the change should be measured 3 times. There were "
      << reductions << " reductions, and the host waits for each.";
  int fields = 0;
  for (const Allocation& allocation : events.allocations) {
    if (allocation.bytes >= start.size() * sizeof(double)) ++fields;
  }
  DOJO_EXPECT(fields <= 3) << fields
                           << " fields were allocated. Make two before the loop, and swap them.";
}

TEST(Task5, writes_rows_from_the_top) {
  const Plate flat{3, 2, std::vector<double>(6, random_double())};
  for (const Plate& plate : {random_plate(7, 4), random_plate(1, 5), flat}) {
    const Field field = field_of("field", plate);
    std::ostringstream picture;
    const Events events = record([&] { answer::write_picture(picture, field); });
    DOJO_ASSERT(shows(picture.str(), plate));
    DOJO_ASSERT(transferred_at_most(events, 0, 1));
  }
}

TEST(Task6, approaches_the_exact_solution) {
  const dojo::Exec exec = answer::new_instance();
  std::vector<double> errors;
  for (const auto& [nx, ny] : {std::pair{5, 4}, {9, 7}}) {
    SCOPED_TRACE(std::to_string(nx) + " by " + std::to_string(ny) + " points");
    const Rule rule{1e-4, random_int(3, 6), 200};
    const double cx = (nx - 1) * (nx - 1);
    const double cy = (ny - 1) * (ny - 1);
    const double dt = 0.4 / (cx + cy);
    const auto expected = run_plate(answer::exact_plate(nx, ny, 0), dt * cx, dt * cy, rule);
    const double error = distance(expected.plate, answer::exact_plate(nx, ny, expected.steps * dt));

    std::ostringstream picture;
    answer::Report report{};
    const Events events =
        record([&, nx = nx, ny = ny] { report = answer::solve_heat(exec, nx, ny, rule, picture); });
    DOJO_ASSERT(report.converged) << "The run should converge, and the report says it did not.";
    DOJO_ASSERT(same_value("steps", report.steps, expected.steps));
    DOJO_ASSERT(same_value("error", report.error, error, rounding));
    DOJO_ASSERT(shows(picture.str(), expected.plate));
    DOJO_ASSERT(answer::ran_on_instance(events, exec));
    DOJO_ASSERT(transferred_at_most(events, 0, 1));
    errors.push_back(report.error);
  }
  // The comparisons above would miss a slip that plate.hpp shares with the answer.
  DOJO_EXPECT(errors[1] < errors[0] / 3)
      << "Half the spacing should leave about a quarter of the error. It went from " << errors[0]
      << " to " << errors[1] << ".";
}

TEST(Task6, reports_a_run_that_gave_up) {
  std::ostringstream picture;
  const answer::Report report = answer::solve_heat(dojo::Exec{}, 5, 6, {1e-12, 2, 3}, picture);
  DOJO_EXPECT(report.steps == 3 && !report.converged)
      << "With max_steps = 3 the report should say 3 steps, and not converged.";
}

TEST(Task6, refuses_a_plate_without_inner_points) {
  std::ostringstream picture;
  for (const int nx : {5, 2}) {
    const int ny = nx == 2 ? 5 : 2;
    DOJO_ASSERT(answer::throws<std::invalid_argument>(
        "std::invalid_argument",
        "A plate of " + std::to_string(nx) + " by " + std::to_string(ny) + " points",
        [&] { answer::solve_heat(dojo::Exec{}, nx, ny, {1, 1, 1}, picture); }));
  }
}
