#include "grading/scaffold/scaffold.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "grading/scaffold/example.hpp"
#include "runner/support/error.hpp"
#include "runner/support/json.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

constexpr const char* new_lesson_title = "Exercises for this class";

void check_new_exercise(const NewExercise& request) {
  for (const std::string& name : {request.name, request.lesson}) {
    if (name.empty() || !std::ranges::all_of(name, is_word_character))
      throw UserError("the name \"" + printable(name) + "\" may hold only letters, digits and _");
  }
  const std::string name = lower_case(request.name);
  if (name == "adapter" || name.starts_with("kokkos_"))
    throw UserError(request.name +
                    ".hpp could hide a header that the checks need; choose another name");
  if (!std::isfinite(request.points) || request.points <= 0)
    throw UserError("--points must be above 0");
  if (trim(request.title).empty() || printable(request.title) != request.title ||
      contains(request.title, "\n"))
    throw UserError("--title must be one line of text");
}

Exercise place_exercise(const Course& course, const fs::path& root, const NewExercise& request) {
  for (const Exercise& other : course.exercises) {
    if (lower_case(other.name) == lower_case(request.name))
      throw UserError("the name \"" + other.name + "\" is already taken in lesson " + other.lesson);
  }
  Exercise exercise;
  exercise.name = request.name;
  exercise.lesson = request.lesson;
  exercise.title = trim(request.title);
  exercise.root = root;
  if (const Lesson* lesson = course.find_lesson(request.lesson)) {
    if (lesson->folder != root / "lessons" / lesson->name) {
      throw UserError("the course has a lesson " + lesson->name +
                      " already. A private folder needs a lesson name of its own, such as 90_own.");
    }
    exercise.lesson = lesson->name;
  }
  return exercise;
}

std::string manifest_with(const fs::path& file, const Exercise& exercise, double points) {
  Json manifest{{"schema", 1}, {"title", new_lesson_title}, {"exercises", Json::array()}};
  if (fs::exists(file)) manifest = read_json_file(file, 1);
  manifest["exercises"].push_back(Json{{"name", exercise.name},
                                       {"title", exercise.title},
                                       {"points", json_number(points)},
                                       {"hints", example_hints()}});
  return dump_json(manifest);
}

/// All of the files, or none.
void write_exercise(const std::map<fs::path, std::string>& files, const fs::path& manifest,
                    const std::string& manifest_text) {
  for (const auto& [path, text] : files) {
    if (fs::exists(fs::symlink_status(path)))
      throw UserError(path.string() +
                      " exists, so nothing was written. Move it, or choose another name.");
  }
  try {
    for (const auto& [path, text] : files) write_file(path, text);
    write_file_atomically(manifest, manifest_text);
  } catch (const UserError&) {
    std::error_code never_written;
    for (const auto& [path, text] : files) fs::remove(path, never_written);
    throw;
  }
}

}  // namespace

std::string scaffold_exercise(const fs::path& course_root, const NewExercise& request) {
  check_new_exercise(request);
  fs::path root = fs::weakly_canonical(
      request.private_root.empty() ? course_root : fs::absolute(request.private_root));
  if (!root.has_filename()) root = root.parent_path();
  const bool is_private = root != fs::weakly_canonical(course_root);
  std::vector<fs::path> extra_roots;
  if (is_private && fs::is_directory(root / "lessons")) extra_roots.push_back(root);
  const Exercise exercise = place_exercise(Course::load(course_root, extra_roots), root, request);

  const fs::path lesson = root / "lessons" / exercise.lesson;
  std::map<fs::path, std::string> files = example_files(exercise);
  if (!fs::exists(lesson / "README.md"))
    files[lesson / "README.md"] = example_lesson_text(new_lesson_title);
  const fs::path manifest = lesson / "lesson.json";
  write_exercise(files, manifest, manifest_with(manifest, exercise, request.points));

  std::string report = "Wrote the exercise " + exercise.name + " in " + root.string() + ":\n";
  files.try_emplace(manifest);
  for (const auto& [path, text] : files) report += "  " + display_path(path, root) + "\n";
  report += "It is a working example. Make it yours, then prove it with:\n  ./dojo verify --full " +
            exercise.name + (is_private ? " --extra " + shell_quote(root.string()) : "") + "\n";
  if (is_private)
    report += "To grade it, name that folder under `lessons` in the assignment file.\n";
  return report;
}

}  // namespace dojo::grading
