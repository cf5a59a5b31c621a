#pragma once
#include <string>
#include <vector>

namespace answer {

/// One call of the program.
struct Call {
  std::string execution_space;
  bool with_its_own_memory;
};

/// Appends to @p calls, so that they are known even after an exception.
void choose_space(const std::string& backend, std::vector<Call>& calls);

}  // namespace answer
