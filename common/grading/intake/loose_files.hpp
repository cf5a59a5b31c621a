/// @file
/// The files of a submission that are named like no answer, and may hold one all the same.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "grading/intake/student.hpp"

namespace dojo::grading {

/// A file that was not taken for an answer.
struct LooseFile {
  Rival rival;                    ///< What it becomes for an exercise that it may answer.
  std::string folder;             ///< Whereabouts::folder.
  std::set<std::string> by_name;  ///< The exercises that its name points to.
  std::set<std::string> by_code;  ///< Those that its code points to.
};

/// Collects loose files in bounded memory, and then hands them to the exercises.
class LooseFiles {
 public:
  /// Whether @p file would still be kept.
  [[nodiscard]] bool has_room_for(const LooseFile& file) const;
  /// Keeps @p file if there is room.
  void add(LooseFile file);
  /// Notes that @p folder really is the course's or a build's, so that only code counts in it.
  void vouch_for(const std::string& folder);

  /// The paths of those that are not accounted for by vouch_for().
  [[nodiscard]] std::vector<std::string> unexplained() const;
  /// Adds those that resemble the exercise to the rivals of @p answer, and those that could be
  /// anything if it holds no work. Leaves each text once, and at most #max_rivals.
  void challenge(Answer& answer) const;

 private:
  std::vector<LooseFile> files_;
  std::map<std::string, std::size_t> counts_;
  std::set<std::string> vouched_;
};

}  // namespace dojo::grading
