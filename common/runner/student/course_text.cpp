#include "runner/student/course_text.hpp"

#include <algorithm>

#include "runner/support/text.hpp"
#include "runner/terminal/markdown.hpp"

namespace dojo {
namespace {

std::string state_word(State state, const Style& style) {
  if (state == State::todo) return style.paint(Look::dim, to_string(state));
  return style.paint(state == State::passed ? Look::green : Look::yellow, to_string(state));
}

std::string one_row(const std::string& text, const Style& style) {
  if (style.width == 0) return text + "\n";
  return screen_rows(text, style.width)[0] + (style.colour ? "\x1b[0m\n" : "\n");
}

}  // namespace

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

ExerciseList exercise_list(const Course& course, const Progress& progress, const Exercise& marked,
                           const Style& style) {
  std::size_t name_width = 0;
  for (const Exercise& exercise : course.exercises)
    name_width = std::max(name_width, exercise.name.size());
  ExerciseList list;
  for (const Lesson& lesson : course.lessons) {
    list.text +=
        one_row(style.paint(Look::bold, printable(lesson.name + "  " + lesson.title)), style);
    for (const Exercise& exercise : course.exercises) {
      if (exercise.lesson != lesson.name || exercise.student_file().parent_path() != lesson.folder)
        continue;
      const bool is_marked = &exercise == &marked;
      if (is_marked) list.marked_row = std::ranges::count(list.text, '\n');
      const std::string name =
          is_marked ? style.paint(Look::inverse, exercise.name) : exercise.name;
      list.text +=
          one_row((is_marked ? "> " : "  ") + pad(state_word(progress.state(exercise), style), 8) +
                      pad(name, name_width + 2) + printable(exercise.title),
                  style);
    }
  }
  return list;
}

std::string keys_text(const std::vector<std::string>& keys, const Style& style) {
  std::string text;
  std::size_t used = 0;
  for (const std::string& key : keys) {
    if (used > 0) {
      const bool fits = style.width == 0 || used + 2 + key.size() <= style.width;
      text += fits ? "  " : "\n";
      used = fits ? used + 2 : 0;
    }
    const std::size_t colon = key.find(':');
    text += style.paint(Look::bold, key.substr(0, colon)) + key.substr(colon);
    used += key.size();
  }
  return text + "\n";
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
    text += style.wrap(inline_markdown(printable(hints.shown[i]), "", style),
                       style.paint(Look::yellow, lead) + "  ");
  }
  return text;
}

}  // namespace dojo
