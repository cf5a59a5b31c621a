#include <sys/wait.h>

#include <cstdlib>
#include <dojo/checks/child_process.hpp>
#include <exception>

#include "temporary_file.hpp"

namespace dojo::check {
namespace {

bool answer_starts_kokkos = false;

// Ends the returned text, as proof that the child did not leave early with status 0.
constexpr char end_of_result = '\x03';

[[noreturn]] void run_as_child(const std::function<std::string()>& call, int result, int errors) {
  dup2(errors, STDERR_FILENO);
  try {
    const std::string text = call() + end_of_result;
    // Not _exit: a View in a static variable shows itself only when it is destroyed.
    std::exit(write(result, text.data(), text.size()) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  } catch (...) {
    std::fprintf(stderr, "An exception was thrown.\n");
  }
  _exit(EXIT_FAILURE);
}

}  // namespace

bool leave_kokkos_to_the_answer() { return answer_starts_kokkos = true; }

bool kokkos_is_left_to_the_answer() { return answer_starts_kokkos; }

ChildOutcome in_child_process(const std::function<std::string()>& call) {
  const TemporaryFile result;
  const TemporaryFile errors;
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (child == 0) run_as_child(call, result.descriptor(), errors.descriptor());

  int status = -1;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  std::string text = result.text();
  const bool returned = text.ends_with(end_of_result);
  if (returned) text.pop_back();
  return {returned && status == 0, text, errors.text()};
}

}  // namespace dojo::check
