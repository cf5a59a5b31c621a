/// @file
/// A set of files that replace their forerunners together, or not at all.
#pragma once

#include <vector>

#include "runner/support/files.hpp"

namespace dojo::grading {

/// A hidden folder inside its target. A full disk fails a write in here, and leaves the target as
/// it was, since commit() only renames. The caller keeps other writers out of the target.
class DraftFolder {
 public:
  /// Starts an empty draft of @p target.
  explicit DraftFolder(fs::path target);
  /// Discards what was not committed.
  ~DraftFolder();
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;

  /// Where to write, under the names that the files are to have in the target.
  [[nodiscard]] const fs::path& path() const { return path_; }
  /// The folder that the files are for.
  [[nodiscard]] const fs::path& target() const { return target_; }
  /// Has commit() remove @p name from the target.
  void withdraw(const fs::path& name) { withdrawn_.push_back(name); }
  /// Moves every file into the target, and the one called @p last after all others.
  void commit(const fs::path& last);

 private:
  fs::path target_;
  fs::path path_;
  std::vector<fs::path> withdrawn_;
};

}  // namespace dojo::grading
