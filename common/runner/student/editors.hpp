/// @file
/// What clangd and VS Code need in order to understand a stub.
#pragma once

#include "runner/compile/toolchain.hpp"
#include "runner/course/course.hpp"

namespace dojo {

/// Brings `compile_commands.json` at the course's root up to date, with an entry for every stub,
/// solution and worked example. A link of that name is the user's own, and is left alone; so is a
/// course that cannot be written.
void update_compile_commands(const Course& course, const Toolchain& toolchain);

}  // namespace dojo
