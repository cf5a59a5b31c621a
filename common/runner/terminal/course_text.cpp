#include "runner/terminal/course_text.hpp"

#include <algorithm>

#include "runner/support/text.hpp"

namespace dojo {

std::string progress_text(const Course& course, const Progress& progress, const Style& style) {
  const auto passed = static_cast<std::size_t>(std::ranges::count_if(
      course.exercises, [&](const Exercise& one) { return progress.state(one) == State::passed; }));
  const std::size_t total = course.exercises.size();
  const std::string count = std::to_string(passed) + "/" + std::to_string(total) + " passed";
  const std::string lead = "Progress [";
  const std::size_t frame = lead.size() + count.size() + 2;
  if (style.width > 0 && style.width < frame + 10) return count + "\n";
  const std::size_t length = style.width == 0 ? 40 : std::min<std::size_t>(style.width - frame, 50);
  const std::size_t filled = length * passed / total;
  return lead + style.paint(Look::green, std::string(filled, '#')) +
         style.paint(Look::dim, std::string(length - filled, '-')) + "] " + count + "\n";
}

std::string exercise_row(const Course& course, const Exercise& exercise, State state, bool marked,
                         const Style& style) {
  std::size_t name_width = 0;
  for (const Exercise& other : course.exercises)
    name_width = std::max(name_width, other.name.size());
  const Look look = state == State::passed ? Look::green : Look::yellow;
  const std::string word = to_string(state);
  std::string row =
      (marked ? "> " : "  ") + pad(style.paint(state == State::todo ? Look::dim : look, word), 8) +
      pad(marked ? style.paint(Look::bold, exercise.name) : exercise.name, name_width + 2) +
      printable(exercise.title);
  return style.width == 0 ? row
                          : screen_rows(row, style.width)[0] + (style.colour ? "\x1b[0m" : "");
}

std::string hints_text(const Exercise& exercise, const Hints& hints, const Style& style) {
  if (hints.total == 0) return exercise.name + " has no hints.\n";
  std::string text;
  if (exercise.tasks.size() > 1) {
    text = style.wrap("Task " + std::to_string(hints.task + 1) + ": " +
                      printable(exercise.tasks[hints.task].title));
  }
  for (std::size_t i = 0; i < hints.shown.size(); ++i) {
    const std::string lead = "Hint " + std::to_string(i + 1) + "/" + std::to_string(hints.total);
    text += style.wrap(printable(hints.shown[i]), style.paint(Look::yellow, lead) + "  ");
  }
  return text;
}

}  // namespace dojo
