#include "grading/assignment/assignment.hpp"

#include <charconv>

#include "grading/assignment/assignment_file.hpp"

namespace dojo::grading {

Assignment Assignment::load(const fs::path& course_root, const fs::path& file,
                            const std::vector<std::string>& chosen) {
  Assignment assignment;
  if (file.empty()) {
    assignment.course = Course::load(course_root);
  } else {
    assignment = read_assignment_file(course_root, file);
  }
  assignment.listed.insert(assignment.exercises.begin(), assignment.exercises.end());
  if (!chosen.empty()) {
    assignment.exercises.clear();
    for (const Exercise* exercise : assignment.course.select(chosen)) {
      assignment.exercises.push_back(exercise->name);
    }
  }
  return assignment;
}

Exercise Assignment::weighted(const std::string& name) const {
  Exercise exercise = course.exercise(name);
  const auto wanted = points.find(name);
  if (wanted == points.end()) return exercise;
  const double total = exercise.points();
  const auto tasks = static_cast<double>(exercise.tasks.size());
  for (Task& task : exercise.tasks) {
    task.points = total > 0 ? wanted->second * task.points / total : wanted->second / tasks;
  }
  return exercise;
}

fs::path Assignment::hidden_checks(const std::string& name) const {
  const fs::path checks = hidden_folder / (name + ".cpp");
  return !hidden_folder.empty() && fs::is_regular_file(checks) ? checks : fs::path{};
}

std::optional<std::uint64_t> parse_seed(const std::string& text) {
  std::uint64_t seed = 0;
  const char* end = text.data() + text.size();
  const auto [stop, problem] = std::from_chars(text.data(), end, seed);
  return problem == std::errc{} && stop == end ? std::optional(seed) : std::nullopt;
}

}  // namespace dojo::grading
