/// @file
/// For the answer that initialises Kokkos itself, which a process can do only once.
#pragma once
#include <functional>
#include <string>

namespace dojo::check {

/// Tells the check library to leave Kokkos uninitialised. Use it at namespace scope:
/// `const bool answer_starts_kokkos = dojo::check::leave_kokkos_to_the_answer();`
bool leave_kokkos_to_the_answer();

/// Whether leave_kokkos_to_the_answer() was called.
bool kokkos_is_left_to_the_answer();

/// How a call in a process of its own ended.
struct ChildOutcome {
  bool finished;         ///< Whether the call returned, and static objects were then destroyed.
  std::string returned;  ///< What the call returned, if it did.
  std::string errors;    ///< What it wrote to standard error.
};

/// Runs @p call in a child process. Assertions belong outside @p call, on the text it returns.
ChildOutcome in_child_process(const std::function<std::string()>& call);

}  // namespace dojo::check
