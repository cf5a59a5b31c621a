/// @file
/// The real course, judged with the real compiler and Kokkos.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "runner/judge/judge.hpp"

namespace dojo::test {

/// Judges answers with this build's toolchain, at first on all its backends.
class RealCourse : public testing::Test {
 protected:
  /// The line that answer_with() puts its statement on.
  static constexpr int line_of_the_statement = 6;

  /// An answer to `download` that is right but for @p statement.
  static std::string answer_with(const std::string& statement) {
    return R"(#include <Kokkos_Core.hpp>
#include <vector>
template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  const auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, values);
)" + statement +
           R"(
  return {host.data(), host.data() + host.size()};
})";
  }

  /// Judges @p answer to @p exercise with #options.
  [[nodiscard]] Result verdict(const std::string& answer,
                               const std::string& exercise = "download") const {
    return judge.judge(course.exercise(exercise), answer, options);
  }

  /// Leaves only SimGpu in #options. Returns whether the build has it.
  bool use_simulator() {
    options.backends = {"SimGpu"};
    return std::ranges::count(judge.toolchain().backends, "SimGpu", &Backend::name) > 0;
  }

  Course course = Course::load(DOJO_SOURCE_DIR);  ///< The course.
  /// Shares the cache of `dojo verify`, which has usually compiled the checks already.
  Judge judge{Toolchain::load(DOJO_BINARY_DIR "/toolchain.json"), DOJO_BINARY_DIR "/cache"};
  JudgeOptions options;  ///< For verdict().
};

}  // namespace dojo::test
