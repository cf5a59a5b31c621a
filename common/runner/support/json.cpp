#include "runner/support/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo {

Json read_json_file(const fs::path& file, int schema) {
  Json json;
  try {
    json = Json::parse(read_file(file));
  } catch (const Json::exception& error) {
    throw UserError(file.string() + ": " + json_problem(error));
  }
  if (!json.is_object() || !json.contains("schema") || !json["schema"].is_number()) {
    throw UserError(file.string() + ": expected an object whose \"schema\" is the number " +
                    std::to_string(schema));
  }
  if (json["schema"] != schema) {
    throw UserError(file.string() + " has schema " + json["schema"].dump() +
                    ", but this version of dojo reads schema " + std::to_string(schema));
  }
  return json;
}

std::string dump_json(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json json_number(double value) {
  const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
  return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

std::string json_problem(const std::exception& error) {
  const std::string text = error.what();
  const std::size_t end = text.find("] ");
  return text.starts_with("[json.") && end != std::string::npos ? text.substr(end + 2) : text;
}

}  // namespace dojo
