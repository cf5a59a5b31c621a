#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "runner/cli/cmake_build.hpp"
#include "runner/cli/commands.hpp"
#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"

namespace dojo {
namespace {

/// Builds `dojo-grade`, unless that was done since the launcher last found something to set up.
fs::path find_grader(const Places& places) {
  fs::path program = places.build / "bin" / "dojo-grade";
  const fs::path stamp = places.build / "grader_ready";
  const fs::path set_up = places.build / "ready";
  const bool current = fs::exists(program) && fs::exists(stamp) && fs::exists(set_up) &&
                       fs::last_write_time(stamp) > fs::last_write_time(set_up);
  if (current || !fs::exists(places.build / "CMakeCache.txt")) return program;
  if (!build_target(places, "dojo-grade", usable_cores())) {
    throw UserError("dojo-grade could not be built; the messages above say why");
  }
  write_file(stamp, "1\n");
  return program;
}

int become_program(const fs::path& program, const std::string& name,
                   std::vector<std::string> words) {
  words.insert(words.begin(), {program.string(), name});
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  ::execv(argv[0], argv.data());
  throw UserError("cannot run " + words[0] + ": " + std::strerror(errno));
}

}  // namespace

Subcommand init_command() {
  // The launcher does it, since a new workspace needs nothing built.
  return {"init",
          "Make a fresh workspace: dojo init DIR",
          {},
          [](const Arguments& arguments) {
            return become_program(Places::from_environment().course / "dojo", "init",
                                  arguments.passed_on);
          },
          Subcommand::PassOn::everything};
}

Subcommand instructor_command(const std::string& name, const std::string& summary) {
  return {name,
          summary,
          {},
          [name](const Arguments& arguments) {
            return become_program(find_grader(Places::from_environment()), name,
                                  arguments.passed_on);
          },
          Subcommand::PassOn::everything};
}

}  // namespace dojo
