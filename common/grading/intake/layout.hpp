/// @file
/// Telling from its names which platform a download comes from, and whose each file is.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grading/intake/entries.hpp"
#include "grading/intake/platform.hpp"
#include "runner/course/course.hpp"

namespace dojo::grading {

/// Goes through a whole download.
using DownloadWalk = std::function<void(const EntryVisitor&)>;

/// An entry, seen as part of one student's submission.
struct OwnedEntry {
  Label label;                    ///< Whose it is.
  std::vector<std::string> path;  ///< Inside the submission; empty for the student's folder itself.
};

/// How a download is arranged.
struct Layout {
  Platform platform = Platform::folders;  ///< Where it comes from.
  /// The folders that hold students: the download itself, wrappers and sections.
  std::set<std::vector<std::string>> containers;
  std::set<std::string> folder_ids;  ///< The names of the students' own folders and archives.
  std::size_t id_prefix = 0;         ///< Bytes of the assignment's name before a Blackboard user.
  bool second_id = false;            ///< Whether Brightspace's second number is the student's.

  /// Looks at the names in a download. @p platform, if set, is taken on trust. @p known_names are
  /// what students' folders may be called, as comparable_id(). Throws UserError if folders could as
  /// well be sections as students.
  static Layout detect(const DownloadWalk& walk, const Course& course,
                       std::optional<Platform> platform, const std::set<std::string>& known_names);

  /// The student whom @p entry belongs to, if any. See read_label() for @p known_ids.
  [[nodiscard]] std::optional<OwnedEntry> owner(const Entry& entry, const Course& course,
                                                const std::set<std::string>& known_ids) const;
};

/// A key for the student whom a platform's label in @p path names, if it has such a label.
std::optional<std::string> labelled_student(const std::vector<std::string>& path,
                                            const Course& course);

}  // namespace dojo::grading
