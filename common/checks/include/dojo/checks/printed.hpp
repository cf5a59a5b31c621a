/// @file
/// Captures what host code and kernels print.
#pragma once
#include <dojo/checks/expect.hpp>
#include <functional>
#include <string>
#include <vector>

namespace dojo::check {

/// The standard output of one call, line by line.
struct Printed {
  std::vector<std::string> on_return;  ///< What had arrived when the call returned.
  std::vector<std::string> lines;      ///< What had arrived after a further fence.
};

/// Runs @p call and returns what it printed. The student still gets to see the text.
Printed printed_by(const std::function<void()>& call);

/// Whether @p actual holds the @p expected lines and no others, in any order.
Result same_lines_in_any_order(std::vector<std::string> actual, std::vector<std::string> expected);

}  // namespace dojo::check
