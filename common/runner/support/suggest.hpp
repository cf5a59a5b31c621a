/// @file
/// Help with mistyped names.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dojo {

/// The one of @p names that @p typed was most likely meant to be, if any is close.
std::optional<std::string> nearest_name(std::string_view typed,
                                        const std::vector<std::string>& names);

/// ` Did you mean "NAME"?` for the nearest of @p names, or an empty string.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names);

}  // namespace dojo
