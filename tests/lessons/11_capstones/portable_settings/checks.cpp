#include <algorithm>
#include <cmath>
#include <dojo/checks.hpp>
#include <set>
#include <stdexcept>

#include "../shared.hpp"
#include "adapter.hpp"

using namespace dojo::check;
using answer::ParticleView;

namespace {

/// With this step and such inputs, every result is exact.
constexpr double step = 1.0 / 128;

/// Position, velocity, position, velocity...
std::vector<double> random_particles(int count) {
  std::vector<double> values;
  for (int p = 0; p < count; ++p) {
    values.push_back(random_int(0, 1023) / 1024.0);
    values.push_back(random_double());
  }
  return values;
}

ParticleView particles_of(const std::vector<double>& values) {
  return filled<ParticleView>("particles", values, values.size() / 2);
}

Result was_light_weight([[maybe_unused]] const Events& events) {
#if DOJO_SIMULATED
  if (events.counters.light_weight_launches == 0) {
    return testing::AssertionFailure() << "The kernel was launched without the light-weight hint.";
  }
#endif
  return testing::AssertionSuccess();
}

void check_kick(int level, int count, int cells) {
  constexpr int per_team = 100;
  SCOPED_TRACE(std::to_string(count) + " particles, " + std::to_string(per_team) + " per team, " +
               std::to_string(cells) + " cells, scratch level " + std::to_string(level));
  const dojo::Exec exec = answer::new_instance();
  std::vector<double> expected = random_particles(count);
  const ParticleView particles = particles_of(expected);
  const std::vector<double> field = random_doubles(cells);
  const auto device_field = on_device("field", field);
  for (std::size_t k = 0; k < expected.size(); k += 2) {
    expected[k + 1] += step * field[static_cast<std::size_t>(expected[k] * cells)];
  }
  const Events events =
      record([&] { answer::kick_particles(level, exec, particles, device_field, step, per_team); });
  DOJO_ASSERT(same_values("particles", particles, expected));
  if (count == 0) return;
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_ASSERT(answer::ran_on_instance(events, exec));
  DOJO_ASSERT(used_scratch(events));
}

template <class Stage>
void check_staging(const Stage& stage) {
  SCOPED_TRACE("while new values for the particles are still queued on exec");
  using Pinned = Kokkos::View<double*, dojo::PinnedSpace>;
  const dojo::Exec exec = answer::new_instance();
  const std::vector<double> values = random_particles(31);
  const auto queued = filled<Pinned>("queued values", values, values.size());
  const ParticleView particles = particles_of(random_particles(31));
  const int first = random_int(1, 9);
  const int count = random_int(2, 20);
  decltype(stage(exec, particles, 0, 0)) message;
  bool pending_on_exec = false;
  const Events events = record([&] {
    answer::queue_upload(exec, particles.data(), queued);
    message = stage(exec, particles, first, count);
#if DOJO_SIMULATED
    pending_on_exec = dojo::sim::pending_operations(exec) > 0;
#endif
  });
  const auto begin = values.begin() + std::ptrdiff_t{2} * first;
  DOJO_ASSERT(has_extents("The message", message, {static_cast<std::size_t>(count), 2}));
  DOJO_ASSERT(same_values("message", message,
                          std::vector<double>(begin, begin + std::ptrdiff_t{2} * count)));
  DOJO_ASSERT(!pending_on_exec && !events.left_work_pending)
      << "The message was not complete on return. MPI would send it as it is.";
  DOJO_ASSERT(message.data() != particles.data() + std::ptrdiff_t{2} * first)
      << "The message should have memory of its own.";
  for (const Copy& copy : events.copies) {
    DOJO_ASSERT(copy.from_label == queued.label() || copy.bytes <= message.size() * sizeof(double))
        << "More was copied than the particles of the message.";
  }
}

}  // namespace

TEST(Task1, names_the_spaces) {
  for (const answer::TypeFact& fact : answer::space_facts()) DOJO_ASSERT(fact.holds) << fact.demand;
}

TEST(Task2, names_the_arrays_and_the_pool) {
  for (const answer::TypeFact& fact : answer::array_facts()) DOJO_ASSERT(fact.holds) << fact.demand;
}

TEST(Task2, no_init_labels_and_skips_the_zeroing) {
  const std::string label = "array " + std::to_string(random_int(1, 999));
  const Events events = record([&] { answer::allocate(label, 7); });
  DOJO_ASSERT(events.allocations.size() == 1 && events.allocations[0].label == label)
      << "A View made with no_init should carry the given label.";
  DOJO_EXPECT(!events.allocations[0].initialised) << "A View made with no_init was zeroed.";
}

TEST(Task3, light_weight_adds_the_hint) {
  const dojo::Exec exec = answer::new_instance();
  const answer::Hinted policy = answer::light_weight(exec, 3, 11);
  DOJO_EXPECT(policy.has_hint) << "The policy from light_weight does not carry HintLightWeight.";
  DOJO_EXPECT(policy.begin == 3 && policy.end == 11 &&
              instance_id(policy.space) == instance_id(exec))
      << "light_weight should keep the policy's range and instance.";
}

TEST(Task3, team_policy_asks_for_the_configured_level) {
  for (const int level : {0, 1}) {
    SCOPED_TRACE("scratch_level = " + std::to_string(level));
    const int bytes = 8 * random_int(5, 500);
    const auto policy = answer::team_policy(level, dojo::Exec{}, 5, bytes);
    DOJO_ASSERT(same_value("The number of teams", policy.league_size(), 5));
    DOJO_ASSERT(same_value("A team's scratch at that level", policy.scratch_size(level, 2), bytes));
    DOJO_ASSERT(same_value("Its scratch at the other level", policy.scratch_size(1 - level, 2), 0));
  }
}

TEST(Task3, a_kernel_can_print) {
  const int value = random_int(1, 999);
  const Printed printed = printed_by([&] { answer::print_from_kernel(value); });
  DOJO_EXPECT(same_lines_in_any_order(printed.lines, {"value " + std::to_string(value)}));
}

TEST(Task4, draws_particles_on_the_device) {
  constexpr int count = 301;
  const dojo::Exec exec = answer::new_instance();
  const answer::Pool pool(random_int(1, 1000000));
  const double max_speed = random_int(5, 50);
  ParticleView particles;
  const Events events =
      record([&] { particles = answer::load_particles(exec, pool, count, max_speed); });
  DOJO_ASSERT(has_extents("particles", particles, {count, 2}));
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_ASSERT(answer::ran_on_instance(events, exec));
  DOJO_EXPECT(was_light_weight(events));
  for (const Allocation& allocation : events.allocations) {
    DOJO_EXPECT(!allocation.initialised)
        << "\"" << allocation.label << "\" was zeroed, and then overwritten.";
  }

  const std::vector<double> values = values_of(particles);
  std::set<double> positions;
  // Each quarter of the plane of position and velocity expects 75, give or take 8.
  std::vector<int> quarters(4);
  double fastest = 0;
  for (std::size_t k = 0; k < values.size(); k += 2) {
    DOJO_ASSERT(values[k] >= 0 && values[k] <= 1)
        << "The position " << values[k] << " is outside the box.";
    positions.insert(values[k]);
    fastest = std::max(fastest, std::abs(values[k + 1]));
    ++quarters[(values[k] < 0.5 ? 0 : 2) + (values[k + 1] < 0 ? 0 : 1)];
  }
  DOJO_ASSERT(positions.size() > count - 5)
      << "Only " << positions.size() << " of " << count << " positions differ from each other.";
  DOJO_ASSERT(fastest <= max_speed && fastest > 0.8 * max_speed)
      << "With max_speed = " << max_speed << ", the fastest particle has the speed " << fastest
      << ".";
  DOJO_EXPECT(*std::min_element(quarters.begin(), quarters.end()) > 20)
      << "Each half of the box should have about as many particles that move left as right.";
}

TEST(Task5, kicks_from_a_copy_in_scratch) {
  check_kick(0, 301, 37);
  if (!HasFailure()) check_kick(0, 0, 5);
}

TEST(Task5, kicks_at_the_configured_level) {
  // No backend's level 0 promises room for this field.
  check_kick(1, 7, 6500);
}

TEST(Task5, drifts_wraps_and_warns) {
  const dojo::Exec exec = answer::new_instance();
  std::vector<double> expected = random_particles(97);
  const std::size_t left = random_int(0, 40);
  const std::size_t right = random_int(41, 96);
  expected[2 * left + 1] = -300;
  expected[2 * right + 1] = 1 / step;
  const ParticleView particles = particles_of(expected);
  for (std::size_t k = 0; k < expected.size(); k += 2) {
    expected[k] += step * expected[k + 1];
    expected[k] -= std::floor(expected[k]);
  }
  Events events;
  const Printed printed =
      printed_by([&] { events = record([&] { answer::drift_particles(exec, particles, step); }); });
  DOJO_ASSERT(same_values("particles", particles, expected));
  DOJO_ASSERT(computed_in_parallel(events));
  DOJO_ASSERT(answer::ran_on_instance(events, exec));
  DOJO_EXPECT(was_light_weight(events));
  DOJO_EXPECT(same_lines_in_any_order(printed.lines,
                                      {"particle " + std::to_string(left) + " is too fast",
                                       "particle " + std::to_string(right) + " is too fast"}));
}

TEST(Task6, stages_in_pinned_memory) { check_staging(answer::stage_on_host); }

TEST(Task6, stages_in_device_memory) { check_staging(answer::stage_on_device); }

TEST(Task6, refuses_particles_that_do_not_exist) {
  const ParticleView particles = particles_of(random_particles(7));
  DOJO_ASSERT(has_extents("A message of the last 2 particles",
                          answer::stage_on_host(dojo::Exec{}, particles, 5, 2), {2, 2}));
  DOJO_ASSERT(answer::throws<std::out_of_range>(
      "std::out_of_range", "Staging particles 5 to 7 of 7",
      [&] { answer::stage_on_host(dojo::Exec{}, particles, 5, 3); }));
  DOJO_ASSERT(answer::throws<std::out_of_range>(
      "std::out_of_range", "Staging from particle -1 on",
      [&] { answer::stage_on_host(dojo::Exec{}, particles, -1, 3); }));
}
