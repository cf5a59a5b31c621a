/// @file
/// Trying a way of containment before it is trusted.
#pragma once

#include <vector>

#include "grading/sandbox/sandbox.hpp"
#include "grading/sandbox/visibility.hpp"

namespace dojo::grading {

/// Compiles, links and runs a small program under @p contain, which is of the given @p kind. Throws
/// std::runtime_error, with the cause, unless the program can read the toolchain, cannot read
/// @p secrets, cannot write outside its folder, gets no network socket and cannot signal the
/// grader.
void probe_containment(SandboxKind kind, const Containment& contain, const Toolchain& toolchain,
                       const Visibility& visibility, const std::vector<fs::path>& secrets);

}  // namespace dojo::grading
