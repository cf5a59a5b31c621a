// The example in docs/library.md of a check whose answer starts Kokkos.
#include <dojo/checks.hpp>

using namespace dojo::check;

namespace {

const bool answer_starts_kokkos = leave_kokkos_to_the_answer();

TEST(Example, stops_what_it_started) {
  const ChildOutcome outcome = in_child_process([] {
    Kokkos::initialize();
    Kokkos::finalize();
    return std::string(Kokkos::is_finalized() ? "stopped" : "running");
  });
  DOJO_EXPECT(outcome.finished && outcome.returned == "stopped") << outcome.errors;
}

}  // namespace
