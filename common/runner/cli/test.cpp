#include <iostream>

#include "runner/cli/cmake_build.hpp"
#include "runner/cli/commands.hpp"
#include "runner/cli/verify.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/support/error.hpp"

namespace dojo {
namespace {

int test_project(const Arguments& arguments) {
  const Places places = Places::from_environment();
  const unsigned jobs = job_count(arguments);
  std::vector<TestOutcome> tests{{"building the unit tests", Status::failed}};
  if (build_target(places, "dojo_tests", jobs, {"-DDOJO_BUILD_TESTS=ON"})) {
    const std::string left_out = arguments.has("--full") ? "^system$" : "^(full|system)$";
    tests = run_ctest(places, {"-LE", left_out, "--no-tests=error"}, jobs);
  }

  Tally tally = verify_exercises(arguments);
  for (const TestOutcome& test : tests) {
    tally.passed += test.status == Status::passed ? 1 : 0;
    tally.skipped += test.status == Status::not_run ? 1 : 0;
    if (test.status != Status::failed) continue;
    ++tally.failed;
    std::cout << "FAIL  " << test.name << "\n";
  }
  std::cout << tally.text();
  return tally.failed == 0 ? exit_passed : exit_failed;
}

}  // namespace

Subcommand test_command() {
  return {"test",
          "Run the project's own tests, whatever you have edited",
          {{"--full", "Add the slow tests, the wrong and other right answers and the mutation run"},
           parameters::jobs(),
           parameters::extra()},
          test_project};
}

}  // namespace dojo
