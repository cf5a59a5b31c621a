/// @file
/// Reading and writing the project's JSON documents.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "runner/support/files.hpp"

namespace dojo {

/// A JSON value whose objects keep their keys in the order of insertion.
using Json = nlohmann::ordered_json;

/// The object in @p file, which is in UTF-8. Throws UserError, naming the file, if it is
/// unreadable, is not JSON, or has a `schema` other than @p schema.
Json read_json_file(const fs::path& file, int schema);

/// @p json as indented text with a final newline. Invalid UTF-8 is replaced and never throws.
std::string dump_json(const Json& json);

/// @p value as a JSON number, without a fraction if it is whole.
Json json_number(double value);

/// The message of one of the JSON library's exceptions, without its numbered prefix.
std::string json_problem(const std::exception& error);

}  // namespace dojo
