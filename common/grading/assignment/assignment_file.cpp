#include "grading/assignment/assignment_file.hpp"

#include <algorithm>

#include "grading/assignment/setting.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/suggest.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

ClockTime read_due(const Setting& due) {
  auto moment = due.node.value<toml::date_time>();
  if (const auto day = due.node.value<toml::date>()) moment = {*day, toml::time{23, 59, 59}};
  if (!moment || moment->offset) {
    due.fail(
        "write due like 2026-03-04 23:59:00, on the course platform's clock, without "
        "quotation marks or a time zone.");
  }
  const auto& [date, time, offset] = *moment;
  const auto clock =
      clock_time(date.year, date.month, date.day, time.hour, time.minute, time.second);
  if (!clock) due.fail("there is no such date.");
  return *clock;
}

void read_late(const Setting& table, LatePolicy& late) {
  const auto percent = [](double& target) {
    return [&target](const Setting& s) { target = s.number(0, 100); };
  };
  read_settings(
      table, {{"percent", percent(late.percent)},
              {"percent_per_day", percent(late.percent_per_day)},
              {"max_percent", percent(late.max_percent)},
              {"due", [&](const Setting& s) { late.due = read_due(s); }},
              {"grace_minutes", [&](const Setting& s) { late.grace_minutes = s.number(0, 1e5); }}});
}

void read_limits(const Setting& table, Assignment& assignment) {
  const auto seconds = [](double& target) {
    return [&target](const Setting& s) { target = s.number(0.1, 86400); };
  };
  const auto size = [](std::uint64_t& target) {
    return [&target](const Setting& s) {
      target = static_cast<std::uint64_t>(s.number(0.001, 1e6) * mebibyte);
    };
  };
  Limits& run = assignment.run_limits;
  Limits& compile = assignment.compile_limits;
  InputLimits& input = assignment.input_limits;
  read_settings(table,
                {{"cpu_seconds", seconds(run.cpu_seconds)},
                 {"wall_seconds", seconds(run.wall_seconds)},
                 {"memory_mb", size(run.memory_bytes)},
                 {"output_mb", size(run.output_bytes)},
                 {"file_mb", size(run.file_bytes)},
                 {"processes",
                  [&](const Setting& s) { run.processes = static_cast<unsigned>(s.count(1e5)); }},
                 {"compile_cpu_seconds", seconds(compile.cpu_seconds)},
                 {"compile_wall_seconds", seconds(compile.wall_seconds)},
                 {"compile_memory_mb", size(compile.memory_bytes)},
                 {"answer_mb", size(input.answer_bytes)},
                 {"archive_mb", size(input.archive_bytes)},
                 {"expanded_mb", size(input.expanded_bytes)},
                 {"archive_entries", [&](const Setting& s) { input.entries = s.count(1e7); }},
                 {"archive_nesting", [&](const Setting& s) { input.nesting = s.count(10); }}});
}

std::vector<const Exercise*> exercises_named(const Setting& at, const std::string& name,
                                             const Course& course) {
  try {
    return course.select({lower_case(name)});
  } catch (const UserError& error) {
    at.fail(error.what());
  }
}

void read_exercises(const Setting& list, Assignment& assignment) {
  auto& names = assignment.exercises;
  for (const Setting& item : list.items()) {
    for (const Exercise* exercise : exercises_named(item, item.text(), assignment.course)) {
      if (std::count(names.begin(), names.end(), exercise->name) == 0) {
        names.push_back(exercise->name);
      }
    }
  }
  if (names.empty()) list.fail("exercises is empty.");
}

void read_points(const Setting& table, Assignment& assignment) {
  auto& names = assignment.exercises;
  const bool listed = !names.empty();
  for (const Setting& member : table.members()) {
    const auto meant = exercises_named(member, member.key, assignment.course);
    for (const Exercise* exercise : meant) {
      if (std::count(names.begin(), names.end(), exercise->name) == 0) {
        if (listed) member.fail(exercise->name + " has points, but is not among the exercises.");
        names.push_back(exercise->name);
      }
      // An exercise's own points count before its lesson's, in whatever order the keys come.
      const double points = member.number(0, 1e5);
      if (lower_case(exercise->name) == member.key || !assignment.points.contains(exercise->name)) {
        assignment.points[exercise->name] = points;
      }
    }
  }
}

void read_lessons(const Setting& list, Assignment& assignment) {
  for (const Setting& item : list.items()) {
    assignment.lesson_folders.push_back(item.folder());
    if (!fs::is_directory(item.folder() / "lessons")) {
      item.fail(item.folder().string() + " holds no lessons/ folder. `dojo new` makes one.");
    }
  }
  assignment.course = Course::load(assignment.course.root, assignment.lesson_folders);
}

// A misspelled file would otherwise leave its checks out without a word.
void read_hidden(const Setting& setting, Assignment& assignment) {
  assignment.hidden_folder = setting.folder();
  std::vector<std::string> names;
  for (const Exercise& exercise : assignment.course.exercises) names.push_back(exercise.name);
  bool any = false;
  for (const auto& entry : fs::directory_iterator(assignment.hidden_folder)) {
    const std::string stem = entry.path().stem().string();
    if (lower_case(entry.path().extension().string()) != ".cpp" || stem.starts_with('.')) continue;
    if (entry.path().extension() != ".cpp" || assignment.course.find(stem) == nullptr) {
      setting.fail(entry.path().string() + " is not called EXERCISE.cpp." +
                   did_you_mean(stem, names));
    }
    any = true;
  }
  if (!any) setting.fail(assignment.hidden_folder.string() + " holds no EXERCISE.cpp file.");
}

void read_backends(const Setting& list, Assignment& assignment) {
  assignment.backends_line = list.line();
  for (const Setting& item : list.items()) assignment.backends.push_back(item.text());
}

std::uint64_t read_seed(const Setting& setting) {
  const auto* number = setting.node.as_integer();
  const auto seed = parse_seed(number != nullptr ? std::to_string(number->get())
                                                 : setting.node.value_or(std::string()));
  if (!seed) setting.fail("seed must be a whole number, 0 or more.");
  return *seed;
}

}  // namespace

Assignment read_assignment_file(const fs::path& course_root, const fs::path& file) {
  const toml::table root = parse_settings(file);
  if (root.empty()) throw UserError(file.string() + " sets nothing. Is it the right file?");
  Assignment assignment;
  assignment.file = fs::absolute(file);
  assignment.course = Course::load(course_root);
  const auto with = [&](void (*reader)(const Setting&, Assignment&)) {
    return [&assignment, reader](const Setting& s) { reader(s, assignment); };
  };
  const auto read_schema = [](const Setting& s) {
    if (s.number(0, 1e6) != 1) s.fail("this version reads only schema = 1.");
  };
  read_settings({file, "an assignment", root},
                {{"schema", read_schema},
                 {"title", [&](const Setting& s) { assignment.title = one_line(s.text()); }},
                 {"lessons", with(read_lessons)},
                 {"exercises", with(read_exercises)},
                 {"points", with(read_points)},
                 {"backends", with(read_backends)},
                 {"hidden_checks", with(read_hidden)},
                 {"seed", [&](const Setting& s) { assignment.seed = read_seed(s); }},
                 {"late", [&](const Setting& s) { read_late(s, assignment.late); }},
                 {"limits", with(read_limits)}});
  return assignment;
}

}  // namespace dojo::grading
