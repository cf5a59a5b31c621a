#include "runner/cli/cmake_build.hpp"

#include <unistd.h>

#include <iostream>

#include "runner/process/process.hpp"
#include "runner/support/error.hpp"
#include "runner/support/file_lock.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

bool run_aloud(const Places& places, std::vector<std::string> argv) {
  Command command;
  command.argv = std::move(argv);
  command.folder = places.build;
  command.pass_through = true;
  command.hidden_variables = {"DOJO_COURSE=", "DOJO_BUILD=", "DOJO_TOOLCHAIN=", "DOJO_CACHE="};
  command.before_exec = [] { ::dup2(STDERR_FILENO, STDOUT_FILENO); };
  std::cout.flush();
  const ProcessResult result = run_process(command);
  if (result.ending == Ending::not_started) throw UserError(result.output);
  return result.succeeded();
}

/// Reads a line such as ` 3/40 Test  #7: name ......   Passed    0.01 sec`.
std::optional<TestOutcome> read_test_line(const std::string& line) {
  const std::size_t number = line.find(" #");
  const std::size_t name = line.find(": ", number);
  if (name == std::string::npos || !line.ends_with(" sec") ||
      !trim(line.substr(0, number)).ends_with(" Test")) {
    return std::nullopt;
  }
  const std::size_t dots = line.find(" .", name);
  const std::string outcome = line.substr(std::min(dots, line.size()));
  TestOutcome test{line.substr(name + 2, dots - name - 2), Status::failed};
  if (contains(outcome, "   Passed ")) test.status = Status::passed;
  if (contains(outcome, "Skipped") || contains(outcome, "Disabled")) test.status = Status::not_run;
  return test;
}

}  // namespace

std::string cmake_setting(const Places& places, const std::string& variable) {
  const auto cache = try_read_file(places.build / "CMakeCache.txt");
  if (!cache) {
    throw UserError(
        places.build.string() +
        " is not a CMake build folder. Run this as ./dojo in a checkout of the course.");
  }
  for (const std::string& line : split_lines(*cache)) {
    if (line.starts_with(variable + ":")) return line.substr(line.find('=') + 1);
  }
  throw UserError((places.build / "CMakeCache.txt").string() + " does not set " + variable);
}

bool run_cmake(const Places& places, std::vector<std::string> words) {
  words.insert(words.begin(), cmake_setting(places, "CMAKE_COMMAND"));
  return run_aloud(places, words);
}

bool build_target(const Places& places, const std::string& target, unsigned jobs,
                  std::vector<std::string> settings) {
  const FileLock lock(places.build / "target.lock");
  if (!settings.empty()) {
    settings.insert(settings.end(), {"--log-level=WARNING", "."});
    if (!run_cmake(places, settings)) return false;
  }
  return run_cmake(places,
                   {"--build", ".", "--target", target, "--parallel", std::to_string(jobs)});
}

std::vector<TestOutcome> run_ctest(const Places& places, const std::vector<std::string>& selection,
                                   unsigned jobs) {
  const ScratchFolder scratch;
  const fs::path log = scratch.path() / "ctest.log";
  std::vector<std::string> argv{cmake_setting(places, "CMAKE_CTEST_COMMAND"),
                                "--output-on-failure",
                                "--parallel",
                                std::to_string(jobs),
                                "--output-log",
                                log.string()};
  argv.insert(argv.end(), selection.begin(), selection.end());
  const bool succeeded = run_aloud(places, argv);

  std::vector<TestOutcome> tests;
  bool accounted_for = succeeded;
  for (const std::string& line : split_lines(try_read_file(log).value_or(""))) {
    const auto test = read_test_line(line);
    if (!test) continue;
    tests.push_back(*test);
    accounted_for = accounted_for || test->status == Status::failed;
  }
  if (!accounted_for) tests.push_back({"ctest", Status::failed});
  return tests;
}

}  // namespace dojo
