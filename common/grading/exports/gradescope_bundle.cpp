#include <set>

#include "grading/exports/gradescope.hpp"
#include "runner/course/marks.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

/// Gradescope's default container has 768 MB, and running out of it ends the grader as well.
constexpr std::uint64_t gradescope_memory = 600 * mebibyte;

/// Where the root of an exercise lies in the zip.
fs::path bundled_root(const Assignment& assignment, const fs::path& root) {
  for (std::size_t i = 0; i < assignment.lesson_folders.size(); ++i) {
    if (fs::equivalent(assignment.lesson_folders[i], root))
      return "private/" + std::to_string(i + 1);
  }
  return "course";
}

void add_exercise(Bundle& bundle, const Exercise& exercise, const fs::path& root) {
  if (!fs::exists(exercise.solution_file())) {
    throw UserError(exercise.solution_file().string() +
                    " is missing. Set-up on Gradescope proves itself on the solutions, so export "
                    "from the whole course and not from a handout.");
  }
  const std::string solution = decode_text(read_file(exercise.solution_file())).text;
  bundle["reference/" + exercise.file_name()] = {without_marks(solution)};
  for (const fs::path part : {"lessons", "tests/lessons"})
    add_tree(bundle, exercise.root / part / exercise.lesson, root / part / exercise.lesson);
  for (const auto& shared : fs::directory_iterator(exercise.root / "tests/lessons")) {
    if (shared.is_regular_file())
      add_tree(bundle, shared.path(), root / "tests/lessons" / shared.path().filename());
  }
}

/// The bundle has no `solutions` whose marks could tell an untouched file.
void add_stubs(Bundle& bundle, const Course& course, const std::string& lesson,
               const fs::path& root) {
  for (const Exercise& exercise : course.exercises) {
    if (exercise.lesson != lesson) continue;
    if (const auto stub = exercise.pristine_stub())
      bundle[root / "tests/stubs" / lesson / exercise.file_name()] = {*stub};
  }
}

template <class Texts>
std::string toml_list(const Texts& texts) {
  std::vector<std::string> items;
  items.reserve(texts.size());
  for (const std::string& text : texts)
    items.push_back('"' + replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"") + '"');
  return "[" + join(items, ", ") + "]";
}

std::string bundled_limits(const Assignment& assignment) {
  const auto size = [](std::uint64_t bytes) { return static_cast<double>(bytes) / mebibyte; };
  const auto memory = [&](const Limits& chosen, const Limits& usual) {
    return size(chosen.memory_bytes == usual.memory_bytes ? gradescope_memory
                                                          : chosen.memory_bytes);
  };
  const Limits& run = assignment.run_limits;
  const Limits& compile = assignment.compile_limits;
  const InputLimits& input = assignment.input_limits;
  const std::vector<std::pair<std::string, double>> limits{
      {"cpu_seconds", run.cpu_seconds},
      {"wall_seconds", run.wall_seconds},
      {"memory_mb", memory(run, JudgeOptions{}.run_limits)},
      {"output_mb", size(run.output_bytes)},
      {"file_mb", size(run.file_bytes)},
      {"processes", run.processes},
      {"compile_cpu_seconds", compile.cpu_seconds},
      {"compile_wall_seconds", compile.wall_seconds},
      {"compile_memory_mb", memory(compile, JudgeOptions{}.compile_limits)},
      {"answer_mb", size(input.answer_bytes)},
      {"archive_mb", size(input.archive_bytes)},
      {"expanded_mb", size(input.expanded_bytes)},
      {"archive_entries", input.entries},
      {"archive_nesting", input.nesting}};
  std::string text = "\n[limits]\n";
  for (const auto& [key, value] : limits) text += key + " = " + format_number(value) + "\n";
  return text;
}

/// With paths inside the zip, and without a late penalty: Gradescope has its own due dates.
std::string bundled_assignment(const Assignment& assignment) {
  std::set<std::string> private_roots;
  std::string points;
  bool has_hidden_checks = false;
  for (const std::string& name : assignment.exercises) {
    private_roots.insert(bundled_root(assignment, assignment.course.exercise(name).root));
    has_hidden_checks = has_hidden_checks || !assignment.hidden_checks(name).empty();
    if (assignment.points.contains(name))
      points += name + " = " + format_number(assignment.points.at(name)) + "\n";
  }
  private_roots.erase("course");

  std::string text = "schema = 1\nexercises = " + toml_list(assignment.exercises) + "\n";
  if (!private_roots.empty()) text += "lessons = " + toml_list(private_roots) + "\n";
  if (!assignment.backends.empty()) text += "backends = " + toml_list(assignment.backends) + "\n";
  if (has_hidden_checks) text += "hidden_checks = \"hidden\"\n";
  // In quotation marks, since TOML's integers have only 63 bits.
  if (assignment.seed) text += "seed = \"" + std::to_string(*assignment.seed) + "\"\n";
  if (!points.empty()) text += "\n[points]\n" + points;
  return text + bundled_limits(assignment);
}

}  // namespace

Bundle gradescope_bundle(const Assignment& assignment) {
  if (assignment.exercises.empty()) {
    throw UserError(
        "say what Gradescope is to grade, with --exercises A,B or with --assignment "
        "FILE. `dojo list` shows the names.");
  }
  const Course& course = assignment.course;
  Bundle bundle;
  for (const char* script : {"setup.sh", "run_autograder"})
    bundle[script] = {export_template(course.root, script), true};
  for (const fs::path part : {"CMakeLists.txt", "LICENSE", "common", "tests/CMakeLists.txt",
                              "tests/lessons/CMakeLists.txt"}) {
    add_tree(bundle, course.root / part, "course" / part);
  }
  for (const std::string& name : assignment.exercises) {
    const Exercise& exercise = course.exercise(name);
    add_exercise(bundle, exercise, bundled_root(assignment, exercise.root));
    add_stubs(bundle, course, exercise.lesson, bundled_root(assignment, exercise.root));
    add_sources(bundle, assignment.hidden_checks(name), assignment.hidden_folder, "hidden");
  }
  bundle["exercises.txt"] = {join(assignment.exercises, "\n") + "\n"};
  bundle["assignment.toml"] = {bundled_assignment(assignment)};
  return bundle;
}

}  // namespace dojo::grading
