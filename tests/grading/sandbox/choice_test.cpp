#include <gmock/gmock.h>

#include "grading/sandbox/probe.hpp"
#include "grading/sandbox/sandbox.hpp"
#include "grading/sandbox/toolchain_paths.hpp"
#include "plain_toolchain.hpp"
#include "runner/support/error.hpp"

namespace {
bool refuses_scopes = false;
}

// The linker sends the grader's system calls through here, so that a test can play another kernel.
// NOLINTBEGIN(bugprone-reserved-identifier,performance-no-int-to-ptr)
extern "C" long __real_syscall(long number, ...);
extern "C" long __wrap_syscall(long number, long a, long b, long c, long d) {
  constexpr long create_ruleset = 444;
  if (refuses_scopes && number == create_ruleset) {
    if (a == 0) return 6;
    if (reinterpret_cast<const std::uint64_t*>(a)[2] != 0) return errno = EINVAL, -1;
  }
  return __real_syscall(number, a, b, c, d);
}
// NOLINTEND(bugprone-reserved-identifier,performance-no-int-to-ptr)

namespace dojo::grading {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

Toolchain toolchain_that_no_sandbox_can_use() {
  Toolchain toolchain = plain_toolchain();
  toolchain.backends[0].compile_program = {"false"};
  return toolchain;
}

TEST(Choice, refuses_with_each_cause_when_nothing_holds) {
  EXPECT_THAT(
      [] { Sandbox::choose(toolchain_that_no_sandbox_can_use(), {}); },
      ThrowsMessage<UserError>(AllOf(HasSubstr("bubblewrap: "), HasSubstr("landlock: "),
                                     HasSubstr("user: "), HasSubstr("--allow-uncontained"))));
}

TEST(Choice, goes_on_when_told_to_and_claims_no_containment) {
  const Sandbox sandbox =
      Sandbox::choose(toolchain_that_no_sandbox_can_use(), {std::nullopt, true, {}, {}});
  EXPECT_EQ(sandbox.kind(), SandboxKind::none);
  EXPECT_THAT(sandbox.protections(), Not(Contains("no network")));
}

TEST(Choice, takes_landlock_from_a_kernel_that_refuses_the_scopes_it_reports) {
  const auto choose = [] {
    Sandbox::choose(plain_toolchain(), {SandboxKind::landlock, false, {}, {}});
  };
  try {
    choose();
  } catch (const UserError& error) {
    GTEST_SKIP() << error.what();
  }
  refuses_scopes = true;
  EXPECT_NO_THROW(choose());
  refuses_scopes = false;
}

TEST(Choice, serves_a_compiler_behind_ccache) {
  if (!find_program("ccache")) GTEST_SKIP() << "ccache is not installed.";
  Toolchain toolchain = plain_toolchain();
  auto& compile = toolchain.backends[0].compile_program;
  compile.insert(compile.begin(), "ccache");
  const auto kind_for = [](const Toolchain& tools) {
    return Sandbox::choose(tools, {std::nullopt, true, {}, {}}).kind();
  };
  EXPECT_EQ(kind_for(toolchain), kind_for(plain_toolchain()));
}

TEST(Choice, knows_the_kinds_by_name) {
  EXPECT_EQ(sandbox_kind_from_string("Landlock"), SandboxKind::landlock);
  EXPECT_EQ(sandbox_kind_from_string("auto"), std::nullopt);
  EXPECT_THAT([] { sandbox_kind_from_string("bublewrap"); },
              ThrowsMessage<UserError>(HasSubstr("Did you mean \"bubblewrap\"")));
}

TEST(Probe, sees_through_a_sandbox_that_does_nothing) {
  const ScratchFolder hidden;
  write_file(hidden.path() / "checks.cpp", "x");
  const Containment nothing = [](const Access&, Command&) {};
  EXPECT_THAT(
      [&] {
        probe_containment(SandboxKind::landlock, nothing, plain_toolchain(), {}, {hidden.path()});
      },
      ThrowsMessage<std::runtime_error>(AllOf(
          HasSubstr("can read " + (hidden.path() / "checks.cpp").string()), HasSubstr("can write"),
          HasSubstr("can signal"), HasSubstr("can use the network"))));
}

TEST(Visibility, hides_a_home_folder_that_is_also_the_prefix_of_kokkos) {
  const ScratchFolder home;
  for (const char* file : {"include/Kokkos_Core.hpp", "grades.csv"})
    write_file(home.path() / file, "");
  Toolchain toolchain = plain_toolchain();
  toolchain.readable = {home.path()};
  const Visibility visibility = Visibility::of_toolchain(toolchain, {}, {home.path()});
  EXPECT_TRUE(visibility.shows(home.path() / "include/Kokkos_Core.hpp"));
  EXPECT_FALSE(visibility.shows(home.path() / "grades.csv"));
}

TEST(Visibility, hides_where_an_installed_course_lies) {
  const Visibility visibility = Visibility::of_toolchain(plain_toolchain(), {}, {});
  EXPECT_TRUE(visibility.shows("/usr/include/stdio.h"));
  EXPECT_FALSE(visibility.shows("/usr/share/kokkos-dojo/solutions/answer.hpp"));
  EXPECT_FALSE(visibility.shows("/opt/kokkos-dojo/solutions/answer.hpp"));
  EXPECT_FALSE(visibility.shows("/etc/passwd"));
}

TEST(Visibility, keeps_the_links_that_lead_to_a_shown_folder) {
  const ScratchFolder scratch;
  fs::create_directories(scratch.path() / "disk/kokkos");
  fs::create_directory_symlink("disk", scratch.path() / "home");
  Visibility visibility;
  visibility.show(scratch.path() / "home/kokkos");
  EXPECT_THAT(visibility.shown_trees(), testing::ElementsAre(scratch.path() / "disk/kokkos"));
  EXPECT_THAT(visibility.links(), Contains(testing::Pair(scratch.path() / "home", "disk")));
}

TEST(ToolchainPaths, come_from_flags_that_name_files_to_open) {
  Toolchain toolchain = plain_toolchain();
  toolchain.backends[0].link_checks = {"-I/a", "-Wl,-rpath,/b:/c", "-DROOT=/d",
                                       "-ffile-prefix-map=/e=."};
  EXPECT_THAT(toolchain_paths(toolchain), AllOf(Contains("/a"), Contains("/b"), Contains("/c"),
                                                Not(Contains("/d")), Not(Contains("/e"))));
}

}  // namespace
}  // namespace dojo::grading
