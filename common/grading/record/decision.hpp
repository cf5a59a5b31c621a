/// @file
/// What only a person can settle, and the overrides that would.
#pragma once

#include <string>
#include <vector>

#include "grading/record/overrides.hpp"

namespace dojo::grading {

/// One way to settle a Decision.
struct Choice {
  std::string meaning;  ///< Follows "To", such as `give 15`.
  Override row;         ///< If its line is set, it takes the place of that one.
};

/// Why a student's cell in the gradebook stays empty.
struct Decision {
  std::string id;               ///< The student's, or #everybody.
  std::string name;             ///< The student's; the id if none is known.
  std::string why;              ///< One or more sentences on one line.
  std::vector<Choice> choices;  ///< At least one.
};

}  // namespace dojo::grading
