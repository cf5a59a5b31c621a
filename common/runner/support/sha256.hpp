/// @file
/// SHA-256 (FIPS 180-4), for cache keys and audit records.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dojo {

/// The SHA-256 of @p bytes, as 64 lower-case hexadecimal digits.
std::string sha256(std::string_view bytes);

/// A hash of several fields, in which moving a byte from one field to the next makes a difference.
std::string hash_fields(const std::vector<std::string>& fields);

}  // namespace dojo
