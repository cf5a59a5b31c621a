#include "runner/verdict/verdict_json.hpp"

#include <nlohmann/json.hpp>

namespace dojo {
namespace {

Status status_in(const Json& json) {
  return status_from_string(json.at("status").get<std::string>());
}

Json diagnostics_json(const std::vector<Diagnostic>& diagnostics) {
  Json list = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    list.push_back({{"file", diagnostic.file},
                    {"line", diagnostic.line},
                    {"column", diagnostic.column},
                    {"message", diagnostic.message},
                    {"topic", diagnostic.topic},
                    {"explanation", diagnostic.explanation}});
  }
  return list;
}

std::vector<Diagnostic> diagnostics_in(const Json& json, const std::string& key) {
  std::vector<Diagnostic> diagnostics;
  for (const Json& entry : json.value(key, Json::array())) {
    diagnostics.push_back({entry.value("file", ""), entry.value("line", 0),
                           entry.value("column", 0), entry.value("message", ""),
                           entry.value("topic", ""), entry.value("explanation", "")});
  }
  return diagnostics;
}

Json check_json(const CheckResult& check) {
  Json json{{"name", check.name}, {"status", to_string(check.status)}, {"message", check.message}};
  if (const auto& fault = check.fault) {
    json["fault"] = {
        {"kind", fault->kind}, {"file", fault->file}, {"line", fault->line}, {"text", fault->text}};
  }
  if (!check.notes.empty()) json["notes"] = check.notes;
  return json;
}

CheckResult check_in(const Json& json) {
  CheckResult check;
  json.at("name").get_to(check.name);
  check.status = status_in(json);
  check.message = json.value("message", "");
  if (json.contains("fault")) {
    const Json& fault = json["fault"];
    check.fault = Fault{fault.value("kind", ""), fault.value("file", ""), fault.value("line", 0),
                        fault.value("text", "")};
  }
  if (json.contains("notes")) json["notes"].get_to(check.notes);
  return check;
}

}  // namespace

void to_json(Json& json, const BackendResult& result) {
  json = {{"name", result.name},
          {"status", to_string(result.status)},
          {"message", result.message},
          {"checks", Json::array()}};
  for (const CheckResult& check : result.checks) json["checks"].push_back(check_json(check));
  if (!result.errors.empty()) json["errors"] = diagnostics_json(result.errors);
  if (!result.warnings.empty()) json["warnings"] = diagnostics_json(result.warnings);
  if (!result.compile_log.empty()) json["compile_log"] = result.compile_log;
  if (!result.output.empty()) json["output"] = result.output;
  if (result.hit_wall_limit) json["hit_wall_limit"] = true;
  if (result.run_seconds > 0) json["run_seconds"] = result.run_seconds;
  if (result.peak_memory_bytes > 0) json["peak_memory_bytes"] = result.peak_memory_bytes;
}

void from_json(const Json& json, BackendResult& result) {
  result = {};
  json.at("name").get_to(result.name);
  result.status = status_in(json);
  result.message = json.value("message", "");
  for (const Json& check : json.at("checks")) result.checks.push_back(check_in(check));
  result.errors = diagnostics_in(json, "errors");
  result.warnings = diagnostics_in(json, "warnings");
  result.compile_log = json.value("compile_log", "");
  result.output = json.value("output", "");
  result.hit_wall_limit = json.value("hit_wall_limit", false);
  result.run_seconds = json.value("run_seconds", 0.0);
  result.peak_memory_bytes = json.value("peak_memory_bytes", std::uint64_t{0});
}

void to_json(Json& json, const Result& result) {
  json = {{"exercise", result.exercise},
          {"status", to_string(result.status)},
          {"score", result.score ? json_number(*result.score) : Json()},
          {"max_score", json_number(result.max_score)},
          {"file", result.file},
          {"message", result.message},
          {"tasks", Json::array()},
          {"backends", result.backends}};
  for (const TaskResult& task : result.tasks) {
    json["tasks"].push_back({{"title", task.title},
                             {"passed", task.passed},
                             {"max_score", json_number(task.max_score)}});
  }
}

void from_json(const Json& json, Result& result) {
  result = {};
  json.at("exercise").get_to(result.exercise);
  result.status = status_in(json);
  if (!json.at("score").is_null()) result.score = json["score"].get<double>();
  json.at("max_score").get_to(result.max_score);
  result.file = json.value("file", "");
  result.message = json.value("message", "");
  for (const Json& task : json.value("tasks", Json::array())) {
    result.tasks.push_back(
        {task.value("title", ""), task.value("passed", false), task.value("max_score", 0.0)});
  }
  json.at("backends").get_to(result.backends);
}

}  // namespace dojo
