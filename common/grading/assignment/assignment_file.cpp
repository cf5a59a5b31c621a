#include "grading/assignment/assignment_file.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "grading/support/csv.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/places.hpp"
#include "runner/support/suggest.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

// One value of the file, which knows its line.
struct Setting {
  const fs::path& file;
  std::string key;
  const toml::node& node;

  [[nodiscard]] int line() const { return static_cast<int>(node.source().begin.line); }

  [[noreturn]] void fail(const std::string& problem) const {
    throw UserError(file.string() + ":" + std::to_string(line()) + ": " + problem);
  }

  [[nodiscard]] std::string text() const {
    if (!node.is_string()) fail(key + " must be text in quotation marks.");
    return trim(node.as_string()->get());
  }

  [[nodiscard]] double number(double least, double most) const {
    const auto value = node.is_string() ? parse_decimal(text()) : node.value<double>();
    if (node.is_boolean() || !value || !std::isfinite(*value) || *value < least || *value > most) {
      fail(key + " must be a number from " + format_number(least) + " to " + format_number(most) +
           ".");
    }
    if (node.is_string() && may_group_thousands(text(), ',')) {
      fail(in_quotes(text()) + " can be read in two ways. Write it without a comma.");
    }
    return *value;
  }

  [[nodiscard]] std::uint64_t count(double most) const {
    const double value = number(1, most);
    if (value != std::floor(value)) fail(key + " must be a whole number.");
    return static_cast<std::uint64_t>(value);
  }

  [[nodiscard]] std::uint64_t mebibytes() const {
    return static_cast<std::uint64_t>(number(0.001, 1e6) * mebibyte);
  }

  [[nodiscard]] fs::path folder() const {
    std::string written = replace_all(text(), "\\", "/");
    if (written.starts_with("~/")) written = environment_variable("HOME") + written.substr(1);
    const fs::path path = fs::absolute(file).parent_path() / written;
    if (written.empty() || !fs::is_directory(path)) fail("there is no folder " + path.string());
    return fs::canonical(path);
  }

  // A lone value counts as a list of one.
  [[nodiscard]] std::vector<Setting> items() const {
    if (!node.is_array()) return {*this};
    std::vector<Setting> all;
    for (const toml::node& item : *node.as_array()) all.push_back({file, "each of " + key, item});
    return all;
  }

  [[nodiscard]] std::vector<Setting> members() const {
    if (!node.is_table()) fail(key + " must be a table, headed [" + key + "].");
    std::vector<Setting> all;
    for (const auto& [name, value] : *node.as_table()) {
      const Setting member{file, replace_all(lower_case(name.str()), "-", "_"), value};
      for (const Setting& other : all) {
        if (other.key == member.key) member.fail(member.key + " is set twice.");
      }
      all.push_back(member);
    }
    return all;
  }
};

using SettingReader = std::function<void(const Setting&)>;

// Hands each member of `table` to its reader, in the order of `readers`.
void read_settings(const Setting& table,
                   const std::vector<std::pair<std::string, SettingReader>>& readers) {
  std::vector<std::string> known;
  known.reserve(readers.size());
  for (const auto& reader : readers) known.push_back(reader.first);
  const auto members = table.members();
  for (const Setting& member : members) {
    if (std::find(known.begin(), known.end(), member.key) != known.end()) continue;
    member.fail(table.key + " has no setting " + in_quotes(member.key) + "." +
                did_you_mean(member.key, known) + " It takes " + join(known, ", ") + ".");
  }
  for (const auto& [key, reader] : readers) {
    for (const Setting& member : members) {
      if (member.key == key) reader(member);
    }
  }
}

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
    return [&target](const Setting& s) { target = s.mebibytes(); };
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
      assignment.points[exercise->name] = member.number(0, 1e5);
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

std::string syntax_advice(const std::string& line) {
  for (const char* quote : {"\u201C", "\u201D", "\u2018", "\u2019"}) {
    if (contains(line, quote)) return "Use straight quotation marks.";
  }
  const std::string value = trim(line.substr(line.find('=') + 1));
  if (contains(value, ",") && parse_decimal(value)) return "Write a decimal point, not a comma.";
  if (contains(value, "\\")) return "Write paths with forward slashes.";
  if (contains(line, ";")) return "Separate the items of a list with commas.";
  return "Settings look like name = \"text\", name = 2.5 or name = [\"a\", \"b\"].";
}

toml::table parse_assignment(const fs::path& file) {
  const std::string text = replace_all(decode_text(read_file(file)).text, "\u00A0", " ");
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const std::size_t number = error.source().begin.line;
    const auto lines = split_lines(text);
    const std::string line = number >= 1 && number <= lines.size() ? lines[number - 1] : "";
    throw UserError(file.string() + ":" + std::to_string(number) + ": " +
                    printable(error.description()) + "\n  " + first_line(line, 200) + "\n" +
                    syntax_advice(line));
  }
}

}  // namespace

Assignment read_assignment_file(const fs::path& course_root, const fs::path& file) {
  const toml::table root = parse_assignment(file);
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
