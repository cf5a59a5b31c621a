#include "grading/scaffold/example.hpp"

#include "runner/course/marks.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

constexpr std::string_view example_answer = R"(/// @file
/// @TITLE@
#pragma once
#include <Kokkos_Core.hpp>

/// Multiplies each element of @p values by @p factor, in a kernel that runs on @p exec.
template <class ExecSpace>
void scale_in_place(/*maybe_unused*/ const ExecSpace& exec,
                    /*maybe_unused*/ Kokkos::View<double*, ExecSpace> values,
                    /*maybe_unused*/ double factor) {
  // STUB:   // TODO: launch a kernel with one iteration for each element (about 3 lines).
  // BEGIN SOLUTION
  // The policy names `exec`, so the kernel runs where the View's memory is.
  Kokkos::parallel_for(
      "scale_in_place", Kokkos::RangePolicy<ExecSpace>(exec, 0, values.size()),
      KOKKOS_LAMBDA(const int i) { values(i) *= factor; });
  // END SOLUTION
}
)";

constexpr std::string_view example_checks = R"(#include <dojo/backend.hpp>

// What the checks may call, on dojo::Exec, the backend under test. Only this part is compiled
// together with the student's file.
namespace answer {

void scale_in_place(const dojo::Exec& exec, Kokkos::View<double*, dojo::Exec> values, double factor)
    DOJO_ADAPTER({ ::scale_in_place<dojo::Exec>(exec, values, factor); });

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(Scale, multiplies_every_element) {
  for (const int n : sizes) {
    auto expected = random_doubles(n);
    const auto values = on_device("values", expected);
    const double factor = random_double();
    answer::scale_in_place(dojo::Exec{}, values, factor);
    for (double& value : expected) value *= factor;
    DOJO_ASSERT(same_values("values", values_of(values), expected));
  }
}

TEST(Scale, works_in_a_kernel) {
  const auto values = on_device("values", random_doubles(97));
  DOJO_EXPECT(computed_on_device(record([&] { answer::scale_in_place(dojo::Exec{}, values, 2); })));
}
)";

constexpr std::string_view example_answers =
    R"(# What `dojo verify --full` proves. Each answer is the solution with its edits made.
schema = 1

[stub]
caught_by = "Scale.multiplies_every_element"

[[wrong]]
name = "overwrites"
why = "It stores the factor, and does not multiply by it."
caught_by = "Scale.multiplies_every_element"
edits = [{ find = '''*= factor''', replace = '''= factor''' }]

[[wrong]]
name = "loop_on_the_host"
why = "A plain loop gets the numbers right on a CPU, and cannot touch a GPU's memory."
caught_by = "Scale.works_in_a_kernel"

[[wrong.edits]]
find = '''Kokkos::parallel_for( "scale_in_place", Kokkos::RangePolicy<ExecSpace>(exec, 0, values.size()),
          KOKKOS_LAMBDA(const int i) { values(i) *= factor; });'''
replace = '''exec.fence(); for (std::size_t i = 0; i < values.size(); ++i) values(i) *= factor;'''

[[right]]
name = "wide_index"
why = "Another index type and another label are just as right."
edits = [
  { find = '''"scale_in_place", Kokkos::RangePolicy<ExecSpace>''', replace = '''"mine", Kokkos::RangePolicy<ExecSpace, Kokkos::IndexType<long>>''' },
  { find = '''const int i''', replace = '''const long i''' },
]
)";

}  // namespace

std::map<fs::path, std::string> example_files(const Exercise& exercise) {
  const std::string solution = replace_all(
      example_answer, "@TITLE@", exercise.title + (exercise.title.ends_with('.') ? "" : "."));
  const fs::path checks = exercise.checks_folder();
  return {{exercise.student_file(), stub_from_marks(solution, exercise.solution_file().string())},
          {exercise.solution_file(), solution},
          {checks / "checks.cpp", std::string(example_checks)},
          {checks / "answers.toml", std::string(example_answers)}};
}

std::vector<std::string> example_hints() {
  return {"No element depends on another, so each can be one iteration of a kernel.",
          "Look up `Kokkos::parallel_for` and `Kokkos::RangePolicy`.",
          "`Kokkos::parallel_for(\"label\", Kokkos::RangePolicy<ExecSpace>(exec, 0, ...), "
          "KOKKOS_LAMBDA(const int i) { ... });`"};
}

std::string example_lesson_text(const std::string& title) {
  return "# " + title +
         "\n\nThe exercises of this lesson were written for your class. Each file says at its top "
         "what to write.\n";
}

}  // namespace dojo::grading
