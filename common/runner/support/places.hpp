/// @file
/// Where the course, its build and its cache lie.
#pragma once

#include "runner/support/files.hpp"

namespace dojo {

/// The folders that a command works in. All are absolute.
struct Places {
  fs::path course;     ///< `DOJO_COURSE`, else the nearest course at or above the working folder.
  fs::path build;      ///< `DOJO_BUILD`, else `build/dojo` in the course.
  fs::path toolchain;  ///< `DOJO_TOOLCHAIN`, else `toolchain.json` in the build folder.
  fs::path cache;      ///< `DOJO_CACHE`, else `cache` in the build folder.

  /// Reads the environment. Throws UserError if there is no course to be found.
  static Places from_environment();
};

/// The value of the environment variable @p name; empty if it is not set.
std::string environment_variable(const char* name);

}  // namespace dojo
