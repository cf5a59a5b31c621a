#include <iostream>
#include <utility>

#include "runner/cli/cmake_build.hpp"
#include "runner/cli/commands.hpp"
#include "runner/cli/verify.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"
#include "runner/verify/changes.hpp"

namespace dojo {
namespace {

TestScope scope_asked_for(const Arguments& arguments) {
  if (!arguments.has("--changed") && !arguments.has("--since")) return {true, {}, {}};
  const Workspace workspace(arguments);
  const std::string commit = arguments.has("--since") ? arguments.value("--since") : "HEAD";
  TestScope scope = scope_of(workspace.course, changed_files(workspace.course.root, commit));
  std::vector<std::string> names(scope.groups.begin(), scope.groups.end());
  names.insert(names.end(), scope.exercises.begin(), scope.exercises.end());
  if (names.empty()) names.emplace_back(scope.is_everything ? "everything" : "no test");
  std::cout << "The changes since " << printable(commit) << " reach " << join(names, ", ") << ".\n";
  return scope;
}

std::vector<TestOutcome> run_unit_tests(const TestScope& scope, bool full, unsigned jobs) {
  std::vector<std::string> targets;
  std::vector<std::string> selection{"-LE", full ? "^system$" : "^(full|system)$",
                                     "--no-tests=error"};
  if (scope.is_everything) {
    targets.emplace_back("dojo_tests");
  } else if (scope.groups.empty()) {
    return {};
  } else {
    for (const std::string& group : scope.groups) targets.push_back("dojo_tests_" + group);
    selection.insert(selection.end(),
                     {"-L", "^(" + join({scope.groups.begin(), scope.groups.end()}, "|") + ")$"});
  }
  const Places places = Places::from_environment();
  std::vector<std::string> settings{"-DDOJO_BUILD_TESTS=ON"};
  for (const std::string& target : targets) {
    if (!build_target(places, target, jobs, std::exchange(settings, {})))
      return {{"building the unit tests", Status::failed}};
  }
  return run_ctest(places, selection, jobs);
}

int test_project(Arguments arguments) {
  const TestScope scope = scope_asked_for(arguments);
  if (arguments.has("--changed") || arguments.has("--since")) arguments.given["--full"] = {};
  const std::vector<TestOutcome> tests =
      run_unit_tests(scope, arguments.has("--full"), job_count(arguments));

  if (!scope.exercises.empty())
    arguments.given["NAME"] = {scope.exercises.begin(), scope.exercises.end()};
  Tally tally;
  if (scope.is_everything || !scope.exercises.empty()) tally = verify_exercises(arguments);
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
           {"--changed", "Run those of the full tests that your uncommitted changes can reach"},
           {"--since", "The same for all changes since this branch or commit", Takes::text},
           parameters::jobs(),
           parameters::extra()},
          test_project};
}

}  // namespace dojo
