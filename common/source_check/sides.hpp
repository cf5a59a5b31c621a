/// @file
/// Which functions nvcc compiles for the device.
#pragma once

#include <clang/AST/DeclCXX.h>

#include "source_check/origins.hpp"

namespace dojo::source {

/// Whether a declaration of @p function carries @p mark, one of those in `prelude.hpp`.
bool has_mark(const clang::FunctionDecl& function, llvm::StringRef mark = "dojo_both_sides");

/// Whether @p scope is an annotated function, or a lambda inside one.
bool is_device_scope(const clang::DeclContext* scope);

/// Whether the compiler writes @p function, and so compiles it for the side that calls it.
bool is_generated(const clang::FunctionDecl& function);

/// Whether @p function is one of `<cmath>` that takes integers and mixed types by a template, which
/// CUDA lacks.
bool has_integer_overloads(const clang::FunctionDecl& function);

/// Whether device code may call @p function.
bool exists_on_device(const clang::FunctionDecl& function, const Origins& origins);

/// Whether @p function is the user's, or a library's template that was given a type of the user's.
bool involves_own_code(const clang::FunctionDecl& function, const Origins& origins);

}  // namespace dojo::source
