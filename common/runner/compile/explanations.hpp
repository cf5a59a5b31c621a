/// @file
/// Plain words for the errors that newcomers to Kokkos meet most.
#pragma once

#include <span>
#include <string_view>

namespace dojo {

/// What a common error means.
struct Explanation {
  std::string_view topic;     ///< Its anchor in `docs/compile_errors.md`.
  std::string_view sentence;  ///< What is wrong, and what to write instead.
};

/// Explains the compiler's @p message, which @p notes surround in the log; null if it is no common
/// error. @p in_adapter says that it arose where the checks call the answer.
const Explanation* explain_compile_error(std::string_view message, std::string_view notes,
                                         bool in_adapter);

/// Explains the @p output of a program that died; null if it shows no common error.
const Explanation* explain_crash(std::string_view output);

/// Every explanation there is.
std::span<const Explanation> all_explanations();

}  // namespace dojo
