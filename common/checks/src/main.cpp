// The main function of every check executable.
#include <gtest/gtest.h>

#include <Kokkos_Core.hpp>
#include <cstdlib>
#include <dojo/checks/child_process.hpp>
#include <dojo/checks/recorder.hpp>
#include <iostream>
#include <span>
#include <string>
#include <string_view>

#include "channel.hpp"
#include "device.hpp"
#include "listener.hpp"

namespace dojo::check {
namespace {

constexpr int ctest_skip_status = 77;

int checks_to_skip(std::span<char*> arguments) {
  constexpr std::string_view flag = "--skip=";
  for (const char* argument : arguments) {
    if (std::string_view(argument).starts_with(flag)) return std::atoi(argument + flag.size());
  }
  return 0;
}

/// Announces every check, and overrides whatever the environment or the answer did to the flags.
void plan_checks(int skip) {
  std::string filter;
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  for (int s = 0; s < all.total_test_suite_count(); ++s) {
    const testing::TestSuite& suite = *all.GetTestSuite(s);
    for (int t = 0; t < suite.total_test_count(); ++t) {
      const std::string name = std::string(suite.name()) + "." + suite.GetTestInfo(t)->name();
      channel::send({"plan", name});
      if (skip-- <= 0) filter += name + ":";
    }
  }
  testing::GTEST_FLAG(filter) = filter.empty() ? "-*" : filter;
  testing::GTEST_FLAG(repeat) = 1;
  testing::GTEST_FLAG(shuffle) = false;
  testing::GTEST_FLAG(fail_fast) = false;
  testing::GTEST_FLAG(list_tests) = false;
  testing::GTEST_FLAG(catch_exceptions) = true;
  testing::GTEST_FLAG(break_on_failure) = false;
  testing::GTEST_FLAG(throw_on_failure) = false;
}

int run_checks(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  if (channel::is_open()) plan_checks(checks_to_skip({argv, argv + argc}));
  if (testing::GTEST_FLAG(list_tests)) return RUN_ALL_TESTS();

  // Asking a GPU's driver starts it, and it does not survive the fork that such checks make.
  const bool owns_kokkos = !kokkos_is_left_to_the_answer();
  const std::string problem =
      owns_kokkos ? missing_device() : in_child_process(missing_device).returned;
  if (!problem.empty()) {
    if (channel::is_open()) channel::send({"not_run", problem});
    std::cerr << "[  SKIPPED ] " << problem << '\n';
    return ctest_skip_status;
  }

  install_listener();
  prepare_recorder();
  if (owns_kokkos) Kokkos::initialize(Kokkos::InitializationSettings().set_disable_warnings(true));
  const int status = RUN_ALL_TESTS();
  if (owns_kokkos) Kokkos::finalize();
  if (channel::is_open()) channel::send({"end"});
  return status;
}

}  // namespace
}  // namespace dojo::check

int main(int argc, char** argv) { return dojo::check::run_checks(argc, argv); }
