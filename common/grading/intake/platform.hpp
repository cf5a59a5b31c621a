/// @file
/// The course platforms, and how each names what a student handed in.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "grading/assignment/late_policy.hpp"

namespace dojo::grading {

/// Where a download comes from.
enum class Platform {
  canvas,       ///< `name[_LATE]_user_attachment_file`.
  moodle,       ///< `Name_participant_assignsubmission_file/file`.
  blackboard,   ///< `assignment_user_attempt_time_file`.
  brightspace,  ///< `n-m - Name - time - file`.
  folders,      ///< A folder, archive or checkout for each student, named by the student's id.
  single,       ///< One student's submission. It is never detected, only asked for.
};

/// The name that `--platform` takes for @p platform.
std::string platform_name(Platform platform);

/// The platform called @p name, in any letter case. Throws UserError that lists the names.
Platform platform_from_name(std::string_view name);

/// What a platform put in front of a student's file.
struct Label {
  std::string id;             ///< On Blackboard it still starts with the assignment's name.
  std::string other_id;       ///< Brightspace's second number.
  std::string name;           ///< Empty if the platform gives none.
  std::string file;           ///< The student's own name for the file; empty for a folder.
  std::string moodle_folder;  ///< The folder in which Moodle expects feedback.
  bool marked_late = false;   ///< Canvas's flag.
  bool receipt = false;       ///< Whether this is Blackboard's receipt for an attempt.
  bool guessed = false;       ///< Whether another number could have been the id.
  std::optional<ClockTime> handed_in;  ///< When the attempt was made, if the platform says.
};

/// Reads @p name, the first name of a path, as one of the four platforms writes it. Where digits in
/// a name leave several readings, one with an id among @p known_ids wins.
std::optional<Label> read_label(Platform platform, const std::string& name,
                                const std::set<std::string>& known_ids = {});

}  // namespace dojo::grading
