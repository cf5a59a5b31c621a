/// @file
/// The differences between two texts.
#pragma once

#include <string>
#include <string_view>

#include "runner/terminal/style.hpp"

namespace dojo {

/// The hunks of a unified diff that turns @p from into @p to; empty if their lines are the same.
std::string diff_text(std::string_view from, std::string_view to, const Style& style);

}  // namespace dojo
