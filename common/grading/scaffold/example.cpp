#include "grading/scaffold/example.hpp"

#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

constexpr std::string_view example_answer = R"(/// @file
/// @TITLE@
#pragma once
#include <Kokkos_Core.hpp>

/// Multiplies each element of @p values by @p factor, in a kernel that runs on @p exec.
template <class ExecSpace>
void scale_in_place(@UNUSED@const ExecSpace& exec,
                    @UNUSED@Kokkos::View<double*, ExecSpace> values,
                    @UNUSED@double factor) {
@BODY@
}
)";

constexpr std::string_view example_gap =
    "  // TODO: launch a kernel with one iteration for each element (about 3 lines).";

constexpr std::string_view example_kernel =
    R"(  // The policy names `exec`, so the kernel runs where the View's memory is.
  Kokkos::parallel_for(
      "scale_in_place", Kokkos::RangePolicy<ExecSpace>(exec, 0, values.size()),
      KOKKOS_LAMBDA(const int i) { values(i) *= factor; });)";

constexpr std::string_view example_adapter_header =
    R"(// What the checks may call: plain functions on dojo::Exec, the backend under test.
#pragma once
#include <dojo/backend.hpp>

namespace answer {

void scale_in_place(const dojo::Exec& exec, Kokkos::View<double*, dojo::Exec> values,
                    double factor);

}  // namespace answer
)";

constexpr std::string_view example_adapter =
    R"(// The only file that is compiled together with the student's.
#include "adapter.hpp"

#include <@NAME@.hpp>

void answer::scale_in_place(const dojo::Exec& exec, Kokkos::View<double*, dojo::Exec> values,
                            double factor) {
  ::scale_in_place<dojo::Exec>(exec, values, factor);
}
)";

constexpr std::string_view example_checks = R"(#include <dojo/checks.hpp>

#include "adapter.hpp"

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

std::string example_answer_with(const Exercise& exercise, std::string_view body, bool is_stub) {
  std::string text = replace_all(example_answer, "@BODY@", body);
  text = replace_all(text, "@UNUSED@", is_stub ? "[[maybe_unused]] " : "");
  return replace_all(text, "@TITLE@", exercise.title + (exercise.title.ends_with('.') ? "" : "."));
}

}  // namespace

std::map<fs::path, std::string> example_files(const Exercise& exercise) {
  const std::string stub = example_answer_with(exercise, example_gap, true);
  const fs::path checks = exercise.checks_folder();
  return {{exercise.student_file(), stub},
          {exercise.root / "tests" / "stubs" / exercise.lesson / exercise.file_name(), stub},
          {exercise.solution_file(), example_answer_with(exercise, example_kernel, false)},
          {checks / "adapter.hpp", std::string(example_adapter_header)},
          {checks / "adapter.cpp", replace_all(example_adapter, "@NAME@", exercise.name)},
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
