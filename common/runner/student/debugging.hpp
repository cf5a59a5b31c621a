/// @file
/// Getting a failing check into a debugger.
#pragma once

#include <string>

#include "runner/judge/options.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo {

/// Makes @p options compile with debug information and keep the executables in @p folder.
void prepare_for_debugging(JudgeOptions& options, const fs::path& folder);

/// The gdb line for the check that best explains @p result, with a sentence on using it.
/// @p options are those that went through prepare_for_debugging().
std::string debugging_advice(const Exercise& exercise, const Result& result,
                             const JudgeOptions& options);

}  // namespace dojo
