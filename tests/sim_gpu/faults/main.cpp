// Each mistake is a test that runs it in a child, faulty and repaired. With --repeat first, each is
// instead run several times.
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

#include "child.hpp"
#include "mistake.hpp"

namespace mistakes {
namespace {

class FailsUntilRepaired : public testing::Test {
 public:
  explicit FailsUntilRepaired(const Mistake& mistake) : mistake_(mistake) {}

  void TestBody() override {
    const Outcome faulty = Child(mistake_.name).finish();
    EXPECT_EQ(faulty.status, 1);
    EXPECT_THAT(faulty.output, testing::StartsWith("SimGpu: " + mistake_.title + ": "));
    if (mistake_.title != "warning") {
      EXPECT_THAT(faulty.output,
                  testing::ContainsRegex("faults/[a-z_]+\\.cpp:[0-9]+ [^\n]*// here"));
    }
    for (const std::string& part : mistake_.says)
      EXPECT_THAT(faulty.output, testing::HasSubstr(part));

    const Outcome repaired = Child(mistake_.name + " repaired").finish();
    EXPECT_EQ(repaired.status, 0);
    EXPECT_EQ(repaired.output, "");
  }

 private:
  const Mistake& mistake_;
};

class ReadsTheSameEveryTime : public testing::Test {
 public:
  explicit ReadsTheSameEveryTime(const Mistake& mistake) : mistake_(mistake) {}

  /// One run goes alone. Then two go at once, each with another number of host threads.
  void TestBody() override {
    const std::string first = Child(mistake_.name).finish().output;
    ASSERT_THAT(first, testing::StartsWith("SimGpu: "));
    std::vector<Child> crowd;
    for (const int threads : {1, 10}) {
      crowd.emplace_back(mistake_.name, "OMP_NUM_THREADS=" + std::to_string(threads));
    }
    for (const Child& child : crowd) EXPECT_EQ(child.finish().output, first);
  }

 private:
  const Mistake& mistake_;
};

template <class Test>
void register_all(const char* suite) {
  for (const Mistake& mistake : all()) {
    testing::RegisterTest(suite, mistake.name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
                          [&mistake]() -> testing::Test* { return new Test(mistake); });
  }
}

int run_one(std::string_view name, bool repaired) {
  alarm(120);  // A program that SimGpu fails to stop must not spin for ever.
  if (std::getenv("WITH_HANDLER") != nullptr)
    dojo::sim::set_fault_handler([](const dojo::sim::Fault&) {});
  const Kokkos::ScopeGuard guard;
  for (const Mistake& mistake : all()) {
    if (mistake.name == name) return mistake.program(repaired) ? 0 : 1;
  }
  std::fprintf(stderr, "There is no mistake called %s.\n", std::string(name).c_str());
  return 2;
}

}  // namespace
}  // namespace mistakes

int main(int argc, char** argv) {
  const std::string_view mode = argc > 1 ? argv[1] : "";
  if (mode == "--run" && argc > 2) return mistakes::run_one(argv[2], argc > 3);
  if (mode == "--repeat") {
    mistakes::register_all<mistakes::ReadsTheSameEveryTime>("Repeated");
    testing::GTEST_FLAG(filter) = "Repeated.*";
  } else {
    mistakes::register_all<mistakes::FailsUntilRepaired>("Mistake");
  }
  testing::InitGoogleTest(&argc, argv);
  if (testing::GTEST_FLAG(list_tests)) return RUN_ALL_TESTS();  // Listing needs no Kokkos.
  const Kokkos::ScopeGuard guard;
  return RUN_ALL_TESTS();
}
