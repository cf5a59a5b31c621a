/// @file
/// Verdicts as JSON, both ways. With `<nlohmann/json.hpp>`, `Json(result)` and
/// `json.get<Result>()` call these.
#pragma once

#include "runner/support/json.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo {

/// Stores @p result in @p json.
void to_json(Json& json, const BackendResult& result);
/// Reads @p result from @p json. Throws if a required field is missing.
void from_json(const Json& json, BackendResult& result);

/// Stores @p result in @p json. An unset score is `null`.
void to_json(Json& json, const Result& result);
/// Reads @p result from @p json. Throws if a required field is missing.
void from_json(const Json& json, Result& result);

}  // namespace dojo
