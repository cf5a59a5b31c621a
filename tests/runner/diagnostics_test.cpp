#include "runner/compile/diagnostics.hpp"

#include <gmock/gmock.h>

#include "runner/compile/explanations.hpp"
#include "runner/support/text.hpp"

namespace dojo::test {
namespace {

std::vector<std::string> errors_in(std::string_view log) {
  std::vector<std::string> errors;
  for (const Diagnostic& error : read_diagnostics(log, "my dir/a.hpp").errors) {
    errors.push_back(to_string(error) + " #" + error.topic);
  }
  return errors;
}

TEST(Diagnostics, GccSaysBeforehandWhichLineLedToAnError) {
  EXPECT_THAT(
      errors_in(R"(In file included from my dir/a.hpp:3:
/k/View.hpp: In instantiation of 'void f() [with T = int]':
/k/View.hpp:9:1:   required from 'void g()'
my dir/a.hpp:12:5:   required from 'void h()'
tests/adapter.cpp:4:2:   required from here
/k/View.hpp:77:3: error: bad 'T' {aka 'int'} [with U = int [3]]
   77 |   note: x.hpp:1:1: error: quoted code
/k/View.hpp:78:3: error: an echo
my dir/a.hpp: In function 'void k()':
my dir/a.hpp:20:1: error: expected ';'
)"),
      testing::ElementsAre("my dir/a.hpp:12:5: bad 'T' #", "my dir/a.hpp:20:1: expected ';' #"));
}

TEST(Diagnostics, ClangAndNvccSaySoAfterwards) {
  EXPECT_THAT(
      errors_in(
          R"(/k/View.hpp:77:3: error: static assertion failed due to requirement 'x': View assignment must have compatible spaces
/k/View.hpp:9:1: note: in instantiation of 'g' requested here
my dir/a.hpp:12:5: note: in instantiation of 'f' requested here
)"),
      testing::ElementsAre("my dir/a.hpp:12:5: static assertion failed: View assignment must have "
                           "compatible spaces #assigning-across-spaces"));
  EXPECT_THAT(errors_in(R"(/k/View.hpp(77): error: no instance
          detected during:
            instantiation of "f" at line 12 of my dir/a.hpp
)"),
              testing::ElementsAre("my dir/a.hpp:12: no instance #"));
}

TEST(Diagnostics, Kokkos4NamesTheTwoViewsOnlyInTheInstantiation) {
  const std::string log =
      R"(/k/View.hpp: In instantiation of 'View(const View<RT, RP ...>&) [with RP = {dojo::SimGpu}; Properties = {Kokkos::HostSpace}]':
my dir/a.hpp:4:48:   required from here
/k/View.hpp:929:28: error: static assertion failed: Incompatible View copy construction
)";
  EXPECT_THAT(errors_in(log), testing::ElementsAre(testing::EndsWith("#assigning-across-spaces")));
}

TEST(Diagnostics, OnlyTheChecksOwnLinesSuggestAChangedSignature) {
  const std::string error = "t/adapter.cpp:9:3: error: use of undeclared identifier 'prinft'\n";
  EXPECT_THAT(errors_in(error), testing::ElementsAre(testing::EndsWith("#changed-signature")));
  EXPECT_THAT(errors_in(error + "my dir/a.hpp:2:5: note: expanded from macro 'LOG'\n"),
              testing::ElementsAre("my dir/a.hpp:2:5: use of undeclared identifier 'prinft' #"));
  EXPECT_EQ(read_diagnostics(error, "t/adapter.cpp").errors.at(0).topic, "");
}

TEST(Diagnostics, ALambdaInAFunctionOfViewsIsNotTakenForAView) {
  const std::string error =
      ": error: no match for call to '(f(Kokkos::View<int*>)::<lambda(int)>) ()'";
  EXPECT_THAT(errors_in("my dir/a.hpp:3:1" + error), testing::ElementsAre(testing::EndsWith("#")));
  EXPECT_THAT(errors_in("/k/Reduce.hpp:3:1" + error),
              testing::ElementsAre(testing::EndsWith("#parameters-that-do-not-fit")));
}

TEST(Diagnostics, KokkosInnerTypesLoseTheirArguments) {
  EXPECT_THAT(errors_in("my dir/a.hpp:3:1: error: bad Kokkos::Impl::A<B<int>, C>::D and "
                        "Kokkos::View<int*> in Kokkos::Impl::E"),
              testing::ElementsAre("my dir/a.hpp:3:1: bad Kokkos::Impl::A<...>::D and "
                                   "Kokkos::View<int*> in Kokkos::Impl::E #"));
}

TEST(Diagnostics, ALinkErrorIsCutToItsSymbol) {
  EXPECT_THAT(errors_in("/usr/bin/ld: adapter.o: in function `f':\n"
                        "adapter.cpp:(.text+0x5): undefined reference to `helper()'\n"
                        "collect2: error: ld returned 1 exit status\n"),
              testing::ElementsAre("undefined reference to `helper()' #"));
}

TEST(Diagnostics, TheManualHasAHeadingForEveryExplanation) {
  const std::string page = lower_case(read_file(DOJO_SOURCE_DIR "/docs/compile_errors.md"));
  for (const Explanation& explanation : all_explanations()) {
    EXPECT_TRUE(contains(page, "\n## " + replace_all(explanation.topic, "-", " ") + "\n"))
        << explanation.topic;
  }
}

}  // namespace
}  // namespace dojo::test
