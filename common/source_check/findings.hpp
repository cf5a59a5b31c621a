/// @file
/// What the check has found, and its output.
#pragma once

#include <clang/AST/Decl.h>

#include <string>
#include <vector>

#include "source_check/rules.hpp"

namespace dojo::source {

class Origins;

/// What a finding means for a verdict.
enum class Weight {
  breaks,   ///< nvcc refuses it, or builds a kernel that is wrong.
  warning,  ///< nvcc warns, and the program works.
  sycl,     ///< Only SYCL refuses it.
};

/// A step on the way to a finding.
struct Step {
  std::string words;            ///< Such as "it calls flux".
  clang::SourceLocation place;  ///< Where.
};

/// One breach of a rule.
struct Finding {
  const Rule* rule = nullptr;      ///< Which.
  std::string name;                ///< What stands for `%` in its texts.
  clang::SourceLocation place;     ///< The line to change.
  Weight weight = Weight::breaks;  ///< Whether it fails a verdict.
  std::vector<Step> steps = {};    ///< From the kernel on; if empty, #place alone is shown.
};

/// The name of @p declaration as a student would write it, without template arguments.
std::string name_of(const clang::NamedDecl& declaration);

/// Prints @p findings as one line of JSON: the gravest first, and each once for its line.
void print_json(std::vector<Finding> findings, const Origins& origins);

}  // namespace dojo::source
