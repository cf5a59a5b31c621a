/// @file
/// Compiling the two halves of a check executable, or finding them in the cache.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runner/compile/adapter.hpp"
#include "runner/compile/cache.hpp"
#include "runner/compile/source_check.hpp"
#include "runner/compile/sources.hpp"
#include "runner/judge/steps.hpp"

namespace dojo {

/// An object file, or the reason why there is none.
struct CompiledObject {
  std::string bytes;   ///< The object file.
  std::string log;     ///< What the compiler printed.
  std::string folder;  ///< Where it was compiled, which its debug information remembers.
  std::optional<ProcessResult> failure;  ///< Set if the compiler failed.
};

/// An answer with all else that its compile may see.
struct AnswerSources {
  std::string shown_path;           ///< What messages call the answer.
  std::string text;                 ///< The answer, decoded.
  std::vector<SourceFile> adapter;  ///< `adapter.cpp` and its headers.

  /// Whether the answer includes a file by a path of its own, whose changes no key would notice.
  [[nodiscard]] bool reaches_outside() const;
};

/// The checks that @p options asks for, with their headers.
std::vector<SourceFile> read_checks(const Exercise& exercise, const JudgeOptions& options);

/// The checks' object. It is the course's own code, so it is not contained.
CompiledObject compile_checks(const Trial& trial, const Cache& cache);

/// The object of @p answer with its adapter, compiled from copies in a scratch folder.
CompiledObject compile_answer(const Trial& trial, const Cache& cache, const AnswerSources& answer);

/// What the source check says of @p answer with its adapter. It is SimGpu's part of a compile, so
/// on other backends it says nothing.
SourceReport check_answer_source(const Trial& trial, const AnswerSources& answer);

}  // namespace dojo
