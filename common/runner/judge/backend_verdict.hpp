/// @file
/// From an answer to its verdict on one backend: compile, link, run.
#pragma once

#include "runner/judge/objects.hpp"

namespace dojo {

/// Builds and runs @p answer for @p trial, taking what objects it can from @p cache.
BackendResult judge_on_backend(const Trial& trial, const Cache& cache, const AnswerSources& answer);

/// The verdict on @p own_file after a compiler or linker failed as in @p process.
BackendResult build_failure(const ProcessResult& process, const Limits& limits,
                            const std::string& own_file);

}  // namespace dojo
