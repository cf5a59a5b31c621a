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

/// What a compiler's log tells of one error.
struct ErrorClues {
  /// Whose code the compiler was reading.
  enum class Origin {
    answer,   ///< The student's, or that of a macro of theirs.
    adapter,  ///< The lines with which the checks call the answer.
    library,  ///< A header's, such as one of Kokkos.
  };

  Origin origin = Origin::answer;  ///< Where it arose.
  std::string_view message;        ///< The compiler's words.
  std::string_view notes;          ///< The lines around them in the log.
  std::string_view own_code;       ///< Those of #notes that quote the student's file.
};

/// Explains the error with these @p clues; null if it is no common one.
const Explanation* explain_compile_error(const ErrorClues& clues);

/// Explains the @p output of a program that died; null if it shows no common error.
const Explanation* explain_crash(std::string_view output);

/// Every explanation there is.
std::span<const Explanation> all_explanations();

}  // namespace dojo
