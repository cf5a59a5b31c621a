/// @file
/// What a class is graded on, as the assignment file describes it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grading/assignment/input_limits.hpp"
#include "grading/assignment/late_policy.hpp"
#include "runner/course/course.hpp"
#include "runner/judge/options.hpp"

namespace dojo::grading {

/// An assignment. All paths are absolute.
struct Assignment {
  fs::path file;                         ///< Where it was read from; empty if there is no file.
  std::string title;                     ///< Heads the reports, and names the gradebook's column.
  Course course;                         ///< With the lessons of #lesson_folders.
  std::vector<fs::path> lesson_folders;  ///< Private folders laid out like a course.
  std::vector<std::string> exercises;    ///< Names; empty if the choice is left to the grader.
  std::set<std::string> listed;          ///< The exercises of #file, even if a run takes only some.
  std::map<std::string, double> points;  ///< For exercises that are not worth the course's points.
  std::vector<std::string> backends;     ///< Empty for all.
  int backends_line = 0;   ///< Where #file lists them, since only a toolchain can check them.
  fs::path hidden_folder;  ///< Holds `EXERCISE.cpp` files; empty if there is none.
  std::optional<std::uint64_t> seed;                      ///< Set if the instructor chose one.
  LatePolicy late;                                        ///< No penalty by default.
  InputLimits input_limits;                               ///< On what a student hands in.
  Limits compile_limits = JudgeOptions{}.compile_limits;  ///< On the compiler and the linker.
  Limits run_limits = JudgeOptions{}.run_limits;          ///< On the checks.

  /// Reads @p file, which may be empty, for the course in @p course_root. Names in @p chosen, of
  /// exercises or lessons, replace the file's own list. Throws UserError with file and line.
  static Assignment load(const fs::path& course_root, const fs::path& file,
                         const std::vector<std::string>& chosen = {});

  /// The exercise called @p name, with its tasks' points scaled to #points.
  [[nodiscard]] Exercise weighted(const std::string& name) const;

  /// The hidden checks of the exercise called @p name; empty if it has none.
  [[nodiscard]] fs::path hidden_checks(const std::string& name) const;
};

/// @p text as a seed, if it is a whole number that fits.
std::optional<std::uint64_t> parse_seed(const std::string& text);

}  // namespace dojo::grading
