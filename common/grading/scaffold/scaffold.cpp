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

/// The course's tests ask that a lesson's text names each of its exercises.
std::string lesson_text_with(const fs::path& file, const Exercise& exercise) {
  std::string text = fs::exists(file) ? read_file(file) : example_lesson_text(new_lesson_title);
  if (contains(text, "`" + exercise.name + "`")) return text;
  return text + (text.ends_with('\n') ? "\n" : "\n\n") + "Exercise `" + exercise.name +
         "`: " + exercise.title + "\n";
}

using FileTexts = std::map<fs::path, std::string>;

/// Writes all of the exercise's own files or none, and then the @p shared ones of its lesson.
void write_exercise(const FileTexts& own, const FileTexts& shared) {
  for (const auto& [path, text] : own) {
    if (fs::exists(fs::symlink_status(path)))
      throw UserError(path.string() +
                      " exists, so nothing was written. Move it, or choose another name.");
  }
  try {
    for (const auto& [path, text] : own) write_file(path, text);
    for (const auto& [path, text] : shared) write_file_atomically(path, text);
  } catch (const UserError&) {
    std::error_code never_written;
    for (const auto& [path, text] : own) fs::remove(path, never_written);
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

  const fs::path lesson_text = root / "lessons" / exercise.lesson / "README.md";
  const fs::path manifest = lesson_text.parent_path() / "lesson.json";
  FileTexts files = example_files(exercise);
  FileTexts shared{{lesson_text, lesson_text_with(lesson_text, exercise)},
                   {manifest, manifest_with(manifest, exercise, request.points)}};
  write_exercise(files, shared);

  std::string report = "Wrote the exercise " + exercise.name + " in " + root.string() + ":\n";
  files.merge(shared);
  for (const auto& [path, text] : files) report += "  " + display_path(path, root) + "\n";
  const std::string which =
      exercise.name + (is_private ? " --extra " + shell_quote(root.string()) : "") + "\n";
  report +=
      "It is a working example. Make it yours, then record the stub and prove it:\n  ./dojo mark " +
      which + "  ./dojo verify --full " + which;
  if (is_private)
    report += "To grade it, name that folder under `lessons` in the assignment file.\n";
  return report;
}

}  // namespace dojo::grading
