/// @file
/// The answers with which an exercise's checks are put to the test.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/course/course.hpp"

namespace dojo {

/// Where a variant comes from, and so what must become of it.
enum class VariantKind {
  solution,  ///< The reference, which must pass.
  stub,      ///< What the student starts from, which must compile and earn nothing.
  right,     ///< A right answer in another style.
  wrong,     ///< A plausible mistake.
  mutant,    ///< The solution with one statement deleted.
};

/// One answer to an exercise.
struct Variant {
  VariantKind kind = VariantKind::solution;  ///< Its role.
  std::string name;                          ///< Unique within the exercise.
  std::string text;                          ///< The answer itself.
  std::string shown_path;                    ///< What messages call its file.
  std::string caught_by;    ///< A check's name, `fault:KIND` or `compile_error`; empty for any.
  bool gpu_unsafe = false;  ///< Whether it might hang a real GPU.
  std::string problem;      ///< Why its text could not be made; empty if it could.
};

/// The name of @p kind in reports.
std::string to_string(VariantKind kind);

/// The solution, the stub, and then the answers in `answers.toml`; in a handout, only the stub.
/// Throws UserError, naming file and line, if `answers.toml` is malformed.
std::vector<Variant> read_variants(const Exercise& exercise);

/// @p text with @p find replaced by @p replace, where any run of white space matches any other.
/// Throws UserError unless @p find occurs exactly once.
std::string apply_edit(std::string_view text, std::string_view find, std::string_view replace);

}  // namespace dojo
