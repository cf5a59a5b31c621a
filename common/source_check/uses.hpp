/// @file
/// What one function's body does that matters on a GPU.
#pragma once

#include <vector>

#include "source_check/findings.hpp"

namespace dojo::source {

/// A function that a body needs, by name or behind the scenes.
struct Call {
  /// How it is needed.
  enum class Kind {
    written,  ///< A call that the user can see.
    unseen,   ///< The constructor or destructor of a member or a base.
    folded,   ///< Worked out by the compiler, or in a branch that it drops.
    named,    ///< Only its address is taken, or it is a lambda that is made.
  };

  const clang::FunctionDecl* callee = nullptr;  ///< The function.
  clang::SourceLocation place;                  ///< Where it is needed.
  Kind kind = Kind::written;                    ///< How.
};

/// The calls of a body, and what else in it is wrong if it is compiled for the device.
struct Uses {
  std::vector<Call> calls;        ///< In the order of the source.
  std::vector<Finding> breaches;  ///< Without their steps.
};

/// Whether nvcc applies @p rule as it parses, and so also to code that it never translates.
bool is_refused_unused(const Rule& rule);

/// Reads the definition @p function, without its branches for the host.
Uses uses_of(const clang::FunctionDecl& function);

/// Reads the initialiser of a global @p variable.
Uses uses_of(const clang::VarDecl& variable);

}  // namespace dojo::source
