#include "runner/verify/agreement.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "runner/support/error.hpp"
#include "runner/support/json.hpp"
#include "runner/support/sha256.hpp"

namespace dojo {

AgreementRecord AgreementRecord::load(const fs::path& file) {
  const Json json = read_json_file(file, 1);
  AgreementRecord record;
  try {
    json.at("build").get_to(record.build);
    for (const Json& stored : json.at("answers")) {
      AgreementEntry& entry = record.entries.emplace_back();
      stored.at("name").get_to(entry.name);
      stored.at("kind").get_to(entry.kind);
      stored.at("sha256").get_to(entry.sha256);
      entry.status = status_from_string(stored.at("status").get<std::string>());
      stored.at("message").get_to(entry.message);
      for (const auto& backend : stored.at("backends").items()) {
        entry.backends[backend.key()] = status_from_string(backend.value().get<std::string>());
      }
      stored.at("might_hang").get_to(entry.might_hang);
    }
  } catch (const std::exception& error) {
    throw UserError(file.string() +
                    " was not written by `dojo agree --record`: " + json_problem(error));
  }
  return record;
}

std::string AgreementRecord::dump() const {
  Json answers = Json::array();
  for (const AgreementEntry& entry : entries) {
    Json backends = Json::object();
    for (const auto& [name, status] : entry.backends) backends[name] = to_string(status);
    answers.push_back({{"name", entry.name},
                       {"kind", entry.kind},
                       {"sha256", entry.sha256},
                       {"status", to_string(entry.status)},
                       {"message", entry.message},
                       {"backends", backends},
                       {"might_hang", entry.might_hang}});
  }
  return dump_json({{"schema", 1}, {"build", build}, {"answers", answers}});
}

const AgreementEntry* AgreementRecord::find(const std::string& name) const {
  const auto found = std::ranges::find(entries, name, &AgreementEntry::name);
  return found == entries.end() ? nullptr : &*found;
}

std::string to_string(Agreement agreement) {
  constexpr std::array names{"both_pass", "both_fail", "fails_only_here", "fails_only_in_record",
                             "not_compared"};
  return names.at(static_cast<std::size_t>(agreement));
}

AgreementEntry make_entry(const Variant& variant, const Result& result) {
  AgreementEntry entry;
  entry.name = result.exercise + "/" + variant.name;
  entry.kind = to_string(variant.kind);
  entry.sha256 = sha256(variant.text);
  entry.status = result.status;
  entry.message = result.message;
  for (const BackendResult& backend : result.backends) {
    entry.backends[backend.name] = backend.status;
    for (const CheckResult& check : backend.checks) {
      const std::string fault = check.fault ? check.fault->kind : "";
      if (check.status == Status::timed_out || fault == "teams" || fault == "random_pool") {
        entry.might_hang = true;
      }
    }
  }
  return entry;
}

bool is_safe_on_device(const Variant& variant, const AgreementEntry* recorded) {
  if (variant.kind != VariantKind::wrong) return true;
  return !variant.gpu_unsafe && recorded != nullptr && !recorded->might_hang &&
         recorded->sha256 == sha256(variant.text) && recorded->status != Status::not_run &&
         recorded->status != Status::grader_error;
}

Agreement compare(const AgreementEntry& here, const AgreementEntry* recorded) {
  if (recorded == nullptr || here.status == Status::not_run) return Agreement::not_compared;
  const bool passes = here.status == Status::passed;
  // Checks that do not compile for a backend break the promise as much as an answer that does not.
  if (recorded->status == Status::passed && !passes) return Agreement::fails_only_here;
  if (recorded->sha256 != here.sha256) return Agreement::not_compared;
  if (recorded->status == Status::passed) return Agreement::both_pass;
  if (!is_failure(recorded->status) || here.status == Status::grader_error) {
    return Agreement::not_compared;
  }
  return passes ? Agreement::fails_only_in_record : Agreement::both_fail;
}

}  // namespace dojo
