/// @file
/// What a student has passed and seen, kept in `.dojo/progress.json`.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "runner/course/course.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo {

/// Where a student stands with an exercise.
enum class State {
  todo,    ///< It has not passed.
  passed,  ///< The file as it is now has passed.
  stale,   ///< It passed, but the file was edited since.
};

/// The name of @p state in lists and JSON.
std::string to_string(State state);

/// A hint that was asked for, with those before it.
struct Hints {
  std::size_t task = 0;            ///< The task that they are for, counted from 0.
  std::vector<std::string> shown;  ///< The newest comes last.
  std::size_t total = 0;           ///< How many the task has.
};

/// A student's progress. Every change is merged into the file at once, so that several dojo
/// programs can run side by side.
class Progress {
 public:
  /// Receives a sentence for the student about a file that was set aside or cannot be written.
  using Notify = std::function<void(const std::string&)>;

  /// Reads the progress in @p course, which must outlive this. A damaged file is set aside.
  /// Throws UserError for a file from a newer version.
  Progress(const Course& course, Notify notify);

  /// The state of @p exercise, given what its file holds now.
  [[nodiscard]] State state(const Exercise& exercise) const;

  /// The exercise that was last worked on, unless it has passed; else next_after() that one.
  [[nodiscard]] const Exercise& current() const;

  /// The exercise that was last worked on, even if it has passed.
  [[nodiscard]] const Exercise& latest() const;

  /// The first exercise after @p exercise, wrapping round, that has not passed; null if none.
  [[nodiscard]] const Exercise* next_after(const Exercise& exercise) const;

  /// Notes that the student turned to @p exercise.
  void set_current(const Exercise& exercise);

  /// Notes the @p result, on all backends, of the student's own @p answer.
  void record(const Exercise& exercise, std::string_view answer, const Result& result);

  /// Forgets that @p exercise passed.
  void forget(const Exercise& exercise);

  /// Reveals one more hint for @p task, counted from 1; if that is 0, for the first unsolved task.
  Hints reveal_hint(const Exercise& exercise, std::size_t task = 0);

 private:
  struct Entry {
    std::string passed_sha256;
    std::size_t open_task = 0;
    std::vector<std::size_t> hints_shown;
  };

  void load();
  void update(const std::function<void()>& change);
  [[nodiscard]] std::string dump() const;

  const Course& course_;
  Notify notify_;
  fs::path file_;
  std::string current_;
  std::map<std::string, Entry> entries_;
};

}  // namespace dojo
