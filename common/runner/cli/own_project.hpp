/// @file
/// Building anyone's own CMake project for SimGpu, for `dojo run`.
#pragma once

#include <string>
#include <vector>

#include "runner/compile/toolchain.hpp"
#include "runner/support/places.hpp"

namespace dojo {

/// A project's build folder. It lies in the course's, so nothing is written into the project.
class OwnProject {
 public:
  /// The project in @p source, with the cache variables in @p settings, such as `-DNAME=ON`.
  /// Throws UserError if there is none, or no SimGpu.
  OwnProject(const Places& places, const Toolchain& toolchain, const fs::path& source,
             const std::vector<std::string>& settings);

  /// Runs CMake, which reports on standard error. Returns whether it succeeded.
  [[nodiscard]] bool configure() const;

  /// Builds @p target, or everything if it is empty. Returns whether it succeeded.
  [[nodiscard]] bool build(const std::string& target) const;

  /// Returns the target and the file of the program called @p name or, for an empty name, of the
  /// only program. Throws UserError that lists the programs.
  [[nodiscard]] std::pair<std::string, fs::path> program(const std::string& name) const;

  /// Returns the command that runs the project's tests.
  [[nodiscard]] std::vector<std::string> test_command() const;

  /// Returns the build folder.
  [[nodiscard]] const fs::path& folder() const { return folder_; }

 private:
  const Places& places_;
  std::vector<std::string> configure_words_;
  fs::path folder_;
};

}  // namespace dojo
