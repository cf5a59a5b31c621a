#include "grading/record/store.hpp"

#include <nlohmann/json.hpp>

#include "runner/support/error.hpp"
#include "runner/support/sha256.hpp"
#include "runner/verdict/verdict_json.hpp"

namespace dojo::grading {
namespace {

constexpr int store_schema = 1;

void keep_value(const fs::path& file, const char* key, Json value) {
  Json json = {{"schema", store_schema}};
  json[key] = std::move(value);
  write_file_atomically(file, dump_json(json));
}

// What can be made again is simply absent when it is damaged.
template <class T>
std::optional<T> kept_value(const fs::path& file, const char* key) {
  const Json json = Json::parse(try_read_file(file).value_or(""), nullptr, false);
  if (!json.is_object() || json.value("schema", Json()) != store_schema) return std::nullopt;
  try {
    return json.at(key).get<T>();
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace

Store Store::create(const fs::path& out) {
  Store store(out);
  if (fs::exists(out) && !fs::is_directory(out))
    throw UserError(out.string() + " is not a folder.");
  if (!fs::exists(store.folder_)) {
    for (const char* name :
         {"results.json", "grades.csv", "gradebook.csv", "junit.xml", "report.html", "audit.json",
          "attention.txt", "repairs.txt", "feedback.zip", "feedback"}) {
      if (!fs::exists(out / name) || fs::is_empty(out / name)) continue;
      if (fs::exists(store.folder_)) break;  // Another shard has started meanwhile.
      throw UserError((out / name).string() + " is not from an earlier run, and would be " +
                      "overwritten. Move it, or choose another --out.");
    }
  }
  // A folder such as /tmp belongs to everybody, and must stay so.
  if (fs::exists(out) &&
      (fs::status(out).permissions() & fs::perms::sticky_bit) != fs::perms::none) {
    throw UserError(out.string() + " is shared with other users. Choose a new folder for --out.");
  }
  for (const fs::path& folder : {out, store.folder_}) {
    std::error_code problem;
    fs::create_directories(folder, problem);
    if (!problem) fs::permissions(folder, fs::perms::owner_all, problem);
    if (problem) {
      throw UserError("Cannot make " + folder.string() + " a private folder: " + problem.message() +
                      ". Choose a new folder for --out.");
    }
  }
  return store;
}

fs::path Store::verdict_file(const std::string& conditions, const std::string& text_sha256) const {
  return folder_ / "verdicts" / (hash_fields({conditions, text_sha256}) + ".json");
}

std::optional<Result> Store::verdict(const std::string& conditions,
                                     const std::string& text_sha256) const {
  return kept_value<Result>(verdict_file(conditions, text_sha256), "result");
}

void Store::keep_verdict(const std::string& conditions, const std::string& text_sha256,
                         const Result& result) const {
  keep_value(verdict_file(conditions, text_sha256), "result", result);
}

std::optional<std::uint64_t> Store::seed() const {
  const fs::path file = folder_ / "seed.json";
  if (!fs::exists(file)) return std::nullopt;
  if (const auto seed = kept_value<std::uint64_t>(file, "seed")) return seed;
  throw UserError(file.string() + " is damaged. Pass the seed in audit.json with --seed, or " +
                  "delete the file to grade everything again with a new one.");
}

void Store::keep_seed(std::uint64_t seed) const { keep_value(folder_ / "seed.json", "seed", seed); }

std::optional<Ledger> Store::ledger(const std::string& name) const {
  const auto rows = kept_value<Json>(folder_ / (name + ".json"), name.c_str());
  if (!rows) return std::nullopt;
  Ledger ledger;
  for (const Json& row : *rows) {
    const auto is_text = [](const Json& cell) { return cell.is_string(); };
    if (!row.is_array() || row.size() != 3 || !std::all_of(row.begin(), row.end(), is_text)) {
      return std::nullopt;
    }
    ledger[row[0].get<std::string>()][row[1].get<std::string>()] = row[2].get<std::string>();
  }
  return ledger;
}

void Store::keep_ledger(const std::string& name, const Ledger& ledger) const {
  Json rows = Json::array();
  for (const auto& [id, texts] : ledger) {
    for (const auto& [key, text] : texts) rows.push_back(Json::array({id, key, text}));
  }
  keep_value(folder_ / (name + ".json"), name.c_str(), std::move(rows));
}

FileLock lock_output(const fs::path& folder) {
  return FileLock(folder / ".lock", [&] {
    throw UserError("Another run is writing to " + folder.string() + ". Wait until it has ended.");
  });
}

}  // namespace dojo::grading
