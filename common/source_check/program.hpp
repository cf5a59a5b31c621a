/// @file
/// The parts of a translation unit that the rules look at.
#pragma once

#include <clang/AST/DeclCXX.h>

#include <vector>

#include "source_check/findings.hpp"
#include "source_check/origins.hpp"

namespace dojo::source {

/// A function through which SimGpu enters a kernel.
struct Entry {
  const clang::FunctionDecl* function = nullptr;  ///< It stands for CUDA's `__global__` function.
  clang::SourceLocation launch;                   ///< The user's line that asked for it, if known.
};

/// The user's declarations, in templates and in their instances.
struct Program {
  const Origins& origins;                                  ///< Whose code is whose.
  std::vector<Entry> entries = {};                         ///< Of kernels on the device.
  std::vector<const clang::FunctionDecl*> functions = {};  ///< With those of lambdas.
  std::vector<const clang::VarDecl*> globals = {};         ///< With static members.
};

/// Applies nvcc's rules for annotated lambdas, and for the types that a kernel is launched with.
void check_lambdas(const Program& program, std::vector<Finding>& findings);

/// Applies the rules for what device code may call and use.
void check_device_code(const Program& program, std::vector<Finding>& findings);

}  // namespace dojo::source
