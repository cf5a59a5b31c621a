/// @file
/// Cutting a compiler's log down to the student's own lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/verdict/verdict.hpp"

namespace dojo {

/// What a log complains of. Each line of the student's is blamed at most once.
struct Diagnostics {
  std::vector<Diagnostic> errors;    ///< In order, each explained if it is a common one.
  std::vector<Diagnostic> warnings;  ///< In order.
  bool lacks_header = false;         ///< Whether an error is that an included file cannot be found.
};

/// Reads the @p log of g++, clang++, nvcc or a linker. A complaint about a line in a header is
/// moved to the line of @p own_file that led there.
Diagnostics read_diagnostics(std::string_view log, const std::string& own_file);

/// `file:line:column: message`, with as much of the place as is known.
std::string to_string(const Diagnostic& diagnostic);

}  // namespace dojo
