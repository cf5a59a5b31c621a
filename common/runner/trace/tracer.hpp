/// @file
/// `dojo check --trace`: runs the checks on SimGpu once more, and shows what the answer did.
#pragma once

#include <string>

#include "runner/compile/toolchain.hpp"
#include "runner/judge/options.hpp"
#include "runner/support/files.hpp"
#include "runner/terminal/style.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo::trace {

/// Makes the pictures of answers that have been judged.
class Tracer {
 public:
  /// Changes @p options so that the judge keeps its executables. Pages will go to @p page_folder.
  /// Throws UserError if @p toolchain lacks SimGpu, or @p options leave it out.
  Tracer(const Toolchain& toolchain, JudgeOptions& options, fs::path page_folder);

  /// Writes the page for @p result, and returns the text for a terminal: the most telling picture,
  /// or with @p every_check all of them, and where the page is.
  [[nodiscard]] std::string show(const Exercise& exercise, const Result& result, const Style& style,
                                 bool every_check) const;

 private:
  const Toolchain& toolchain_;
  const Backend& simulator_;
  ScratchFolder executables_;
  JudgeOptions options_;
  fs::path page_folder_;
};

}  // namespace dojo::trace
