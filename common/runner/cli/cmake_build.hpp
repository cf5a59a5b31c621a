/// @file
/// Calling CMake and CTest on the course's build folder.
#pragma once

#include <string>
#include <vector>

#include "runner/support/places.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo {

/// One test that CTest ran.
struct TestOutcome {
  std::string name;  ///< CTest's name for it.
  Status status;     ///< Status::passed, Status::failed or, if it was skipped, Status::not_run.
};

/// Returns a cache variable of the build, such as the `cmake` that configured it, which need not be
/// the one in PATH. Throws UserError if it is not set.
std::string cmake_setting(const Places& places, const std::string& variable);

/// Builds @p target on @p jobs cores, first setting the cache variables in @p settings, such as
/// `-DNAME=ON`. CMake reports on standard error. Returns whether it succeeded.
bool build_target(const Places& places, const std::string& target, unsigned jobs,
                  std::vector<std::string> settings = {});

/// Runs CMake with @p words in the build folder, reporting on standard error. Returns whether it
/// succeeded.
bool run_cmake(const Places& places, std::vector<std::string> words);

/// Runs CTest with the arguments @p selection, reporting on standard error.
std::vector<TestOutcome> run_ctest(const Places& places, const std::vector<std::string>& selection,
                                   unsigned jobs);

}  // namespace dojo
