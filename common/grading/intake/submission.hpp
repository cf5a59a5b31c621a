/// @file
/// Collecting one student's files as they go by.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "grading/intake/candidates.hpp"
#include "grading/intake/intake.hpp"
#include "grading/intake/layout.hpp"

namespace dojo::grading {

/// What all submissions of a download are read with.
struct IntakeRules {
  const IntakeRequest& request;  ///< What was asked for.
  const Assignment& assignment;  ///< The course and the limits.
  /// The stub's text, without space at its ends, for each exercise that is wanted.
  std::map<std::string, std::string> stubs;
};

/// A list of names that keeps only the first few.
class NameList {
 public:
  /// Counts @p name, and keeps it if there is room.
  void add(const std::string& name);
  /// Whether no name was added.
  [[nodiscard]] bool empty() const { return count_ == 0; }
  /// The names that were kept, and how many more there are.
  [[nodiscard]] std::string text() const;

 private:
  std::vector<std::string> names_;
  std::size_t count_ = 0;
};

/// One student's part of a download.
class Submission {
 public:
  /// Starts the submission of the student whom @p label names.
  Submission(const IntakeRules& rules, const Label& label);

  /// Takes in @p entry, and all that is in it if it is an archive.
  void add(const Entry& entry, const OwnedEntry& owned);

  /// Chooses the answers. Call it once, after the last add().
  Student finish();

 private:
  // The way to a file, through however many archives.
  struct Trail {
    const Label& label;
    std::vector<std::string> path;  // Inside the submission.
    std::string shown;              // Inside the download.
    std::uint64_t nesting = 0;
  };

  void take(const Entry& entry, const Trail& trail);
  void take_file(const Entry& entry, const Trail& trail);
  void take_archive(const Entry& entry, const Trail& trail);
  void take_candidate(const Entry& entry, const Trail& trail, Candidate candidate);
  void spend(std::uint64_t entries, std::uint64_t bytes);
  void write_notes();

  const IntakeRules& rules_;
  Student student_;
  std::map<std::string, std::vector<Candidate>> candidates_;
  std::size_t candidate_count_ = 0;
  std::set<std::string> references_;  // Exercises whose reference solution came along.
  std::set<std::string> ignored_folders_;
  std::set<std::string> students_inside_;  // Whom labels in its archives name, up to two.
  NameList unused_, unassigned_, litter_, not_followed_, unreadable_;
  std::string refusal_;
  std::uint64_t entries_ = 0;
  std::uint64_t expanded_bytes_ = 0;
};

}  // namespace dojo::grading
