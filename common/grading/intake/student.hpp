/// @file
/// What a student handed in, once it is sorted out.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "grading/intake/platform.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo::grading {

/// How and when a file came in.
struct Arrival {
  Platform platform = Platform::single;  ///< The kind of download that held it.
  /// Canvas's flag. On Moodle, whether the worksheet gives the time of a later upload.
  bool marked_late = false;
  std::optional<ClockTime> time;  ///< That of its attempt, if the platform says.

  /// Whether it provably came in after @p other.
  [[nodiscard]] bool is_after(const Arrival& other) const {
    return time && other.time ? time > other.time : marked_late && !other.marked_late;
  }
};

/// Something handed in that was not taken for the answer, yet might be it.
struct Rival {
  std::string file;           ///< Its path in the download.
  std::string text_sha256;    ///< Set if it is judged too, to see whether it would matter.
  bool resembles = false;     ///< Whether its name or its code points to the exercise.
  bool can_be_named = false;  ///< Whether an override can make it the answer.
  Arrival arrival;            ///< When it came in.
};

/// A student's file for one exercise, or why there is none to judge.
struct Answer {
  std::string exercise;           ///< The exercise's name.
  std::string file;               ///< Its path in the download.
  std::string sha256;             ///< Of its bytes as they came.
  std::string text_sha256;        ///< Of its clean text, under which the record keeps it.
  bool untouched = false;         ///< Whether it is the stub, but for comments and spacing.
  std::optional<Status> problem;  ///< Set if there is nothing to judge.
  std::string message;            ///< Explains #problem.
  bool picked = false;            ///< Whether an override chose #file.
  Arrival arrival;                ///< When it came in.
  std::vector<Rival> rivals;      ///< What else it might be.

  /// What stands for @p exercise if there is no file to judge.
  static Answer lacking(std::string exercise, Status problem = Status::not_submitted,
                        std::string message = "No file was found.") {
    Answer answer;
    answer.exercise = std::move(exercise);
    answer.problem = problem;
    answer.message = std::move(message);
    return answer;
  }

  /// Whether it is more than nothing, an empty file or the stub.
  [[nodiscard]] bool holds_work() const { return !untouched && problem != Status::not_submitted; }
  /// Whether it is work in a file of the right name, unlike a submission that was refused whole.
  [[nodiscard]] bool is_found_work() const {
    return holds_work() && (!file.empty() || problem == Status::ambiguous);
  }
};

/// One student of the download. All text is valid UTF-8 on one line.
struct Student {
  std::string id;                      ///< The platform's id, or the name of the student's folder.
  std::string name;                    ///< The id, if the platform gives no name.
  std::string moodle_folder;           ///< The folder in which Moodle expects feedback.
  std::vector<Answer> answers;         ///< None for an exercise of which nothing came.
  std::vector<std::string> repairs;    ///< What was put right or passed over without doubt.
  std::vector<std::string> attention;  ///< What a person should look at.

  /// The name, and the id in brackets if that is something else.
  [[nodiscard]] std::string name_and_id() const { return name == id ? id : name + " (" + id + ")"; }

  /// The answer to @p exercise, which is Answer::lacking() if nothing came.
  [[nodiscard]] Answer answer_to(const std::string& exercise) const {
    const auto found = std::ranges::find(answers, exercise, &Answer::exercise);
    return found != answers.end() ? *found : Answer::lacking(exercise);
  }

  /// Makes @p answer the one to its exercise.
  void set_answer(Answer answer) {
    const auto found = std::ranges::find(answers, answer.exercise, &Answer::exercise);
    (found != answers.end() ? *found : answers.emplace_back()) = std::move(answer);
  }
};

/// Orders students by id, and numeric ids by value.
inline bool comes_before(const Student& a, const Student& b) {
  const auto digits = [](const std::string& id) {
    return id.find_first_not_of("0123456789") == std::string::npos ? id.size() : std::string::npos;
  };
  return digits(a.id) != digits(b.id) ? digits(a.id) < digits(b.id) : a.id < b.id;
}

}  // namespace dojo::grading
