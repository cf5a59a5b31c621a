/// @file
/// What a student handed in, once it is sorted out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/assignment/late_policy.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo::grading {

/// A student's file for one exercise, or why there is none to judge.
struct Answer {
  std::string exercise;           ///< The exercise's name.
  std::string file;               ///< Its path in the download.
  std::string sha256;             ///< Of its bytes as they came.
  std::string text_sha256;        ///< Of its clean text, under which the record keeps it.
  bool untouched = false;         ///< Whether it is the stub.
  std::optional<Status> problem;  ///< Set if there is nothing to judge.
  std::string message;            ///< Explains #problem.
};

/// One student of the download. All text is valid UTF-8 on one line.
struct Student {
  std::string id;                      ///< The platform's id, or the name of the student's folder.
  std::string name;                    ///< The id, if the platform gives no name.
  std::string moodle_folder;           ///< The folder in which Moodle expects feedback.
  bool marked_late = false;            ///< Whether the platform flagged a file that counts.
  std::optional<ClockTime> handed_in;  ///< When the last file that counts came in, if known.
  std::vector<Answer> answers;         ///< None for an exercise of which nothing came.
  std::vector<std::string> repairs;    ///< What was put right or passed over without doubt.
  std::vector<std::string> attention;  ///< What a person should look at.

  /// The name, and the id in brackets if that is something else.
  [[nodiscard]] std::string name_and_id() const { return name == id ? id : name + " (" + id + ")"; }
};

/// Orders students by id, and numeric ids by value.
inline bool comes_before(const Student& a, const Student& b) {
  const auto digits = [](const std::string& id) {
    return id.find_first_not_of("0123456789") == std::string::npos ? id.size() : std::string::npos;
  };
  return digits(a.id) != digits(b.id) ? digits(a.id) < digits(b.id) : a.id < b.id;
}

}  // namespace dojo::grading
