/// @file
/// Building anyone's own program, for `dojo run`.
#pragma once

#include <optional>
#include <string>

#include "runner/compile/cache.hpp"
#include "runner/compile/toolchain.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo {

/// An executable, or the reason why there is none.
struct BuiltProgram {
  std::string bytes;                     ///< The executable.
  std::string log;                       ///< What compiler and linker printed.
  std::optional<BackendResult> failure;  ///< Set if one of them failed.
};

/// Compiles and links @p file, which has its own `main`. The result is cached unless the program
/// includes a header whose changes would go unnoticed. Throws UserError if @p file is unreadable.
BuiltProgram build_program(const Toolchain& toolchain, const Backend& backend, const Cache& cache,
                           const std::string& file);

}  // namespace dojo
