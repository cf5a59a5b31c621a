/// @file
/// From a course platform's download to each student's answers.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grading/assignment/assignment.hpp"
#include "grading/intake/platform.hpp"
#include "grading/intake/student.hpp"

namespace dojo::grading {

/// A file that a person has declared to be a student's answer.
struct Pick {
  std::string student;   ///< The student's id.
  std::string exercise;  ///< In lower case.
  std::string file;      ///< Its path in the download.
  std::string group;     ///< The student's group in Moodle, as comparable_name(); may be empty.
};

/// What to take in.
struct IntakeRequest {
  fs::path input;                     ///< A folder or an archive.
  std::optional<Platform> platform;   ///< Detected if it is not set.
  fs::path skipped;                   ///< The output folder, in case it lies inside #input.
  std::set<std::string> known_ids;    ///< From the gradebook, to settle doubtful names.
  std::set<std::string> known_names;  ///< All that a student's folder may be called.
  std::vector<Pick> picks;            ///< Each counts only among its own student's files.
  /// Where each candidate's clean text is kept, as answer_file(); empty to keep none.
  fs::path answers_folder;
};

/// A download, sorted out. It holds no file's content.
struct Intake {
  Platform platform = Platform::folders;  ///< Where it comes from.
  std::vector<Student> students;          ///< In order of id.
  std::vector<std::string> repairs;       ///< Those that concern no one student.
  std::vector<std::string> attention;     ///< Files that belong to nobody.
};

/// Reads a download, one file at a time, for the exercises of @p assignment, or for all if it names
/// none. Whatever a student did concerns that student alone. Throws UserError if the download
/// itself is unreadable or holds no submission.
Intake take_in(const IntakeRequest& request, const Assignment& assignment);

/// How many students of @p intake worked on each exercise; failing all that, handed it in.
std::map<std::string, std::size_t> exercises_worked_on(const Intake& intake);

/// Where @p answers_folder keeps the text with the hash @p text_sha256.
inline fs::path answer_file(const fs::path& answers_folder, const std::string& text_sha256) {
  return answers_folder / (text_sha256 + ".hpp");
}

/// Stores @p text, whose hash is @p text_sha256, as answer_file(), unless it is there already or
/// @p answers_folder is empty.
void keep_answer(const fs::path& answers_folder, const std::string& text_sha256,
                 const std::string& text);

}  // namespace dojo::grading
