#include <dojo/checks.hpp>
#include <exception>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "adapter.hpp"

using namespace dojo::check;

namespace {

/// Whether the answer was compiled to see @p backend. On SimGpu, see opposite_build.hpp.
bool seems_enabled(const std::string& backend) {
  const std::set<std::string> built{
#ifdef KOKKOS_ENABLE_SERIAL
      "Serial",
#endif
#ifdef KOKKOS_ENABLE_OPENMP
      "OpenMP",
#endif
#ifdef KOKKOS_ENABLE_CUDA
      "Cuda",
#endif
  };
  return built.contains(backend) != (DOJO_SIMULATED != 0);
}

std::string describe_build(const std::string& backend) {
  return std::string(DOJO_SIMULATED ? "your file was compiled as if Kokkos had been built "
                                    : "this Kokkos was built ") +
         (seems_enabled(backend) ? "with " : "without ") + backend;
}

struct Choice {
  std::vector<answer::Call> calls;
  std::optional<std::string> error;
  bool is_runtime_error = false;
};

Choice choose(const std::string& backend) {
  Choice choice;
  try {
    answer::choose_space(backend, choice.calls);
  } catch (const std::exception& error) {
    choice.error = error.what();
    choice.is_runtime_error = dynamic_cast<const std::runtime_error*>(&error) != nullptr;
  }
  return choice;
}

Result is_refused(const std::string& backend) {
  const Choice choice = choose(backend);
  if (!choice.calls.empty()) {
    return testing::AssertionFailure()
           << "\"" << backend << "\" should be refused, and the program ran on "
           << choice.calls.front().execution_space << ". "
           << (choice.calls.front().execution_space == backend
                   ? "Put its branch under #ifdef, with that backend's own KOKKOS_ENABLE_ macro."
                   : "Throw, and do not fall back on another backend.");
  }
  if (!choice.error || !choice.is_runtime_error) {
    return testing::AssertionFailure()
           << "\"" << backend << "\" should be refused with a std::runtime_error.";
  }
  if (choice.error->find(backend) == std::string::npos) {
    return testing::AssertionFailure()
           << "The error should name \"" << backend << "\". It says: " << *choice.error;
  }
  return testing::AssertionSuccess();
}

}  // namespace

TEST(ChooseSpace, runs_on_each_enabled_backend) {
  int tried = 0;
  for (const std::string backend : {"Serial", "OpenMP", "Cuda"}) {
    if (!seems_enabled(backend)) continue;
    ++tried;
    SCOPED_TRACE(describe_build(backend));
    const Choice choice = choose(backend);
    DOJO_ASSERT(!choice.calls.empty())
        << "The program was not called for \"" << backend
        << "\". It needs a branch of its own, under a KOKKOS_ENABLE_ macro in capitals.";
    DOJO_ASSERT(choice.calls.size() == 1 && !choice.error)
        << "For \"" << backend << "\", call the program once and then return.";
    DOJO_ASSERT(choice.calls.front().execution_space == backend)
        << "\"" << backend << "\" ran on " << choice.calls.front().execution_space << ".";
    DOJO_ASSERT(choice.calls.front().with_its_own_memory)
        << "The second argument should be the memory space that " << backend << " works on.";
  }
  if (tried == 0) GTEST_SKIP();
}

TEST(ChooseSpace, refuses_every_other_backend) {
  for (const std::string backend : {"Serial", "OpenMP", "Cuda"}) {
    if (seems_enabled(backend)) continue;
    SCOPED_TRACE(describe_build(backend));
    DOJO_ASSERT(is_refused(backend));
  }
  DOJO_EXPECT(is_refused("Abacus" + std::to_string(random_int(2, 99))));
}
