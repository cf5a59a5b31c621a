/// @file
/// What a toolchain needs from outside the sandbox.
#pragma once

#include <set>

#include "runner/compile/toolchain.hpp"
#include "runner/process/process.hpp"

namespace dojo::grading {

/// The system's programs and libraries, the prefixes of the compilers, and every path that
/// @p toolchain or the compilers' search variables name. Some may not exist.
std::set<fs::path> toolchain_paths(const Toolchain& toolchain);

/// Lets @p command inherit only the variables that compilers and GPU drivers read.
void prune_environment(Command& command);

}  // namespace dojo::grading
