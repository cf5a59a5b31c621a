/// @file
/// A tiny course whose "C++" is shell, so that a verdict takes milliseconds.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

#include "runner/judge/judge.hpp"

namespace dojo::test {

/// The right answer to the exercise `twice`.
inline const std::string right_twice = "twice() { result=$(($1 * 2)); }\n";

/// Waits for @p condition, for much longer than a busy machine needs. Returns whether it came true.
bool eventually(const std::function<bool()>& condition);

/// Waits until @p file holds a process's number, and returns that.
int wait_for_pid(const fs::path& file);

/// Whether the process @p pid has ended.
bool is_gone(int pid);

/// A course, under a path with a space, with the exercises `twice` and `fetch` in `01_basics` and
/// `project`, which has two tasks, in `02_capstone`. Its backends are `Serial` and `SimGpu`.
class FakeCourse : public testing::Test {
 protected:
  FakeCourse();

  /// Writes @p text to @p file, which is relative to the course.
  void write(const std::string& file, const std::string& text) const;
  /// The text of @p file, which is relative to the course; empty if there is none.
  [[nodiscard]] std::string read(const std::string& file) const;
  /// Writes `toolchain.json`, with @p first_kind as the kind of its first backend.
  void write_toolchain(const std::string& fingerprint,
                       const std::string& first_kind = "host") const;
  /// How often a source called @p name was compiled.
  [[nodiscard]] std::ptrdiff_t compiles_of(const std::string& name) const;
  /// The quoted path of @p file for an answer to use.
  [[nodiscard]] std::string quoted(const std::string& file) const;

  /// Judges @p answer to @p exercise with a new judge and #options.
  [[nodiscard]] Result judge(const std::string& answer,
                             const std::string& exercise = "twice") const;
  /// The command that runs the real program on this course.
  [[nodiscard]] Command dojo_command(std::vector<std::string> words) const;
  /// Runs the real program on this course.
  [[nodiscard]] ProcessResult dojo(std::vector<std::string> words) const;

  ScratchFolder scratch;                          ///< Holds everything.
  fs::path root = scratch.path() / "the course";  ///< The course.
  JudgeOptions options;                           ///< For judge().

 private:
  void add_exercise(const std::string& path, const std::string& stub, const std::string& solution,
                    const std::string& checks, const std::string& answers) const;
};

}  // namespace dojo::test
