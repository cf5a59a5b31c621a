/// @file
/// What the name and the place of a file say about it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runner/course/course.hpp"

namespace dojo::grading {

/// A file name that stands for an exercise.
struct NameMatch {
  const Exercise* exercise = nullptr;  ///< The exercise.
  bool header = false;                 ///< Whether `.hpp` is among its extensions.
};

/// The exercise that @p name means, whatever a browser, an editor or a platform added to it:
/// `Dot.HPP`, `dot (1).hpp`, `dot-2.hpp`, `dot.hpp.txt`, `dot - Copy.hpp`, `dot.h`.
std::optional<NameMatch> match_name(const std::string& name,
                                    const std::vector<Exercise>& exercises);

/// @p name without its archive extension, or nothing if it has none.
std::optional<std::string> archive_stem(const std::string& name);

/// Whether @p path is litter of an operating system, such as `__MACOSX` or a `._` twin.
bool is_litter(const std::vector<std::string>& path);

/// Where in a submission a file lies. Later values are further from the student's own work.
enum class Place {
  open,       ///< Nowhere special.
  lessons,    ///< In a copy of the course's `lessons/`, where students work.
  aside,      ///< In a folder called `solutions`.
  machinery,  ///< Among the course's other files, a build's, or in a hidden folder.
  reference,  ///< In a lesson's folder under `solutions/` or `stubs/`: never the student's work.
};

/// The place of a file.
struct Whereabouts {
  Place place = Place::open;  ///< What kind of place it is.
  std::string folder;         ///< The first folder of the path that makes it special.
};

/// The place of the file at @p path in a submission.
Whereabouts whereabouts(const std::vector<std::string>& path, const Course& course);

}  // namespace dojo::grading
