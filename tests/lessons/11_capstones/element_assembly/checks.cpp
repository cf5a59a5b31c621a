#include <dojo/checks.hpp>
#include <numeric>
#include <stdexcept>

#include "../shared.hpp"
#include "adapter.hpp"
#include "mesh.hpp"

using namespace dojo::check;

namespace {

Result is_one_kernel(const Events& events, const dojo::Exec& exec, const std::string& label) {
  if (Result ran = answer::ran_on_instance(events, exec); !ran) return ran;
  if (events.kernels.size() == 1 && events.kernels[0].label == label)
    return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "There should be one kernel, with the label \"" << label << "\" that was given.";
}

/// More than a team of SimGpu has threads, so that some of them use their workspace twice.
constexpr int elements_per_team = 67;

/// A mesh on the device, with a matrix that holds old values.
struct Problem {
  explicit Problem(const answer::HostMesh& mesh)
      : points(filled<answer::Points>("points", mesh.points, mesh.points.size() / 2, 2)),
        elements(filled<answer::Elements>("elements", mesh.elements, mesh.elements.size() / 4, 4)),
        row_start(on_device("row_start", mesh.row_start)),
        columns(on_device("columns", mesh.columns)),
        values(on_device("values", random_doubles(mesh.values.size()))) {}

  void assemble(const dojo::Exec& exec) const {
    answer::assemble_stiffness(exec, points, elements, row_start, columns, values,
                               elements_per_team);
  }

  answer::Points points;
  answer::Elements elements;
  answer::Ints row_start;
  answer::Ints columns;
  answer::Doubles values;
};

}  // namespace

TEST(Task1, wrappers_keep_label_and_instance) {
  const dojo::Exec exec = answer::new_instance();
  for (const int n : sizes) {
    std::vector<double> expected = random_doubles(n);
    const auto values = on_device("values", expected);
    const std::string label = "loop " + std::to_string(random_int(1, 999));
    const Events loop = record([&] { answer::double_each(label, exec, values); });
    for (double& value : expected) value *= 2;
    DOJO_ASSERT(same_values("values", values, expected))
        << "The body given to for_each_index doubles each element.";
    double sum = 0;
    const Events reduction = record([&] { sum = answer::sum_of(label, exec, values); });
    DOJO_ASSERT(same_value("The result of sum_over_indices", sum,
                           std::accumulate(expected.begin(), expected.end(), 0.0)));
    if (n == 0) continue;
    DOJO_ASSERT(is_one_kernel(loop, exec, label));
    DOJO_ASSERT(is_one_kernel(reduction, exec, label));
  }
}

TEST(Task2, the_alias_is_unmanaged_scratch) {
  const answer::AliasFacts facts = answer::alias_facts();
  DOJO_ASSERT(facts.in_scratch)
      << "ScratchView should live in the scratch memory space of ExecSpace.";
  DOJO_EXPECT(facts.unmanaged) << "ScratchView should be unmanaged: scratch has no owner to count.";
}

TEST(Task2, the_size_leaves_room_for_alignment) {
  for (const answer::Bytes& bytes :
       answer::scratch_bytes(random_int(5, 9), random_int(10, 13), 3)) {
    DOJO_ASSERT(bytes.given >= bytes.needed && bytes.given <= bytes.needed + 64)
        << "For " << bytes.shape << ", scratch_bytes gives " << bytes.given
        << ". With the room for its alignment, that View needs " << bytes.needed << ".";
  }
}

TEST(Task3, the_policy_has_schedule_and_scratch) {
  const dojo::Exec exec = answer::new_instance();
  for (const bool dynamic : {false, true}) {
    const int teams = random_int(2, 99);
    const int per_team = 8 * random_int(50, 99);
    const int per_thread = 8 * random_int(1, 20);
    Kokkos::TeamPolicy<dojo::Exec> expected(exec, teams, Kokkos::AUTO);
    expected.set_scratch_size(1, Kokkos::PerThread(per_thread));
    const answer::PolicyFacts facts =
        answer::team_policy(dynamic, exec, teams, per_team, per_thread);
    DOJO_ASSERT(same_value("The number of teams", facts.teams, teams));
    DOJO_ASSERT(same_value("The level 0 scratch of a team of two", facts.level_0_bytes, per_team));
    DOJO_ASSERT(same_value("The level 1 scratch of a team of two", facts.level_1_bytes,
                           expected.scratch_size(1, 2)));
    DOJO_ASSERT(facts.dynamic == dynamic)
        << "The policy's type should carry the schedule that was asked for.";
    DOJO_ASSERT(facts.automatic_size)
        << "Leave the team size to Kokkos: no number suits every backend.";
    DOJO_ASSERT(instance_id(facts.space) == instance_id(exec))
        << "The policy should run on the given instance.";
  }
}

TEST(Task4, each_thread_has_views_of_its_own) {
  const auto on_the_device = on_device("counts", std::vector<int>(3));
  answer::use_thread_views(on_the_device);
  const std::vector<int> counts = values_of(on_the_device);
  DOJO_ASSERT(counts[0] > 0 && counts[1] == 0)
      << "A View from thread_view does not have the extents that were asked for.";
  DOJO_EXPECT(counts[2] == 0) << counts[2] << " of " << counts[0]
                              << " threads found that something else had written to their Views.";
}

TEST(Task5, assembles_a_crooked_mesh) {
  const dojo::Exec exec = answer::new_instance();
  for (const auto& [nx, ny] : {std::pair{1, 1}, {10, 7}}) {
    SCOPED_TRACE(std::to_string(nx) + " by " + std::to_string(ny) + " elements, " +
                 std::to_string(elements_per_team) + " per team");
    const answer::HostMesh mesh = answer::crooked_mesh(nx, ny);
    const Problem problem(mesh);
    const Events events = record([&] { problem.assemble(exec); });
    DOJO_ASSERT(same_values("values", problem.values, mesh.values, 1e-11));
    DOJO_ASSERT(computed_on_device(events));
    DOJO_ASSERT(answer::ran_on_instance(events, exec));
    DOJO_ASSERT(used_scratch(events));
  }
}

TEST(Task5, refuses_a_node_that_does_not_exist) {
  for (const int node : {6, -1}) {
    answer::HostMesh mesh = answer::crooked_mesh(2, 1);
    mesh.elements[random_int(0, 7)] = node;
    const Problem problem(mesh);
    const std::vector<double> before = values_of(problem.values);
    DOJO_ASSERT(answer::throws<std::invalid_argument>(
        "std::invalid_argument", "A mesh of 6 nodes that names node " + std::to_string(node),
        [&] { problem.assemble(dojo::Exec{}); }));
    DOJO_ASSERT(same_values("values", problem.values, before))
        << "A refused mesh should leave the matrix alone.";
  }
}
