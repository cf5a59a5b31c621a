#include <algorithm>
#include <iostream>
#include <mutex>
#include <nlohmann/json.hpp>

#include "runner/cli/cmake_build.hpp"
#include "runner/cli/commands.hpp"
#include "runner/cli/verify.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/support/error.hpp"
#include "runner/support/json.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/text.hpp"
#include "runner/verify/agreement.hpp"

namespace dojo {
namespace {

using KnownAnswer = std::pair<const Exercise*, Variant>;

/// Right answers come first: they are the ones that can break the promise.
std::vector<KnownAnswer> known_answers(const Workspace& workspace, const Arguments& arguments) {
  const std::vector<std::string> only = arguments.values("--only");
  std::vector<KnownAnswer> answers;
  std::vector<std::string> known;
  for (const Exercise* exercise : workspace.named_exercises(arguments)) {
    for (Variant& variant : read_variants(*exercise)) {
      known.push_back(variant.name);
      if (variant.kind == VariantKind::stub) continue;
      if (!is_asked_for(only, to_string(variant.kind), variant.name)) continue;
      if (!variant.problem.empty()) throw UserError(variant.name + ": " + variant.problem);
      answers.emplace_back(exercise, std::move(variant));
    }
  }
  refuse_unknown_variants(only, known);
  if (answers.empty()) throw UserError("there is no such answer to run");
  std::ranges::sort(answers, {}, [](const KnownAnswer& one) {
    return std::tie(one.second.kind, one.first, one.second.name);
  });
  return answers;
}

AgreementEntry run_answer(const Judge& judge, const KnownAnswer& answer,
                          const std::vector<const Backend*>& backends,
                          const AgreementRecord& recorded) {
  const auto& [exercise, variant] = answer;
  const bool safe = is_safe_on_device(variant, recorded.find(exercise->name + "/" + variant.name));
  JudgeOptions options;
  options.side_by_side = false;
  options.shown_path = variant.shown_path;
  for (const Backend* backend : backends) {
    if (safe || backend->kind != BackendKind::device) options.backends.push_back(backend->name);
  }
  return make_entry(variant,
                    options.backends.empty()
                        ? unjudged_result(*exercise, Status::not_run, "it might hang a device")
                        : judge.judge(*exercise, variant.text, options));
}

void add_conformance(AgreementRecord& record, const Places& places, unsigned jobs) {
  if (!build_target(places, "dojo_tests_sim_gpu", jobs, {"-DDOJO_BUILD_TESTS=ON"})) {
    throw UserError("the conformance suite could not be built; the messages above say why");
  }
  for (const TestOutcome& test :
       run_ctest(places, {"-L", "conformance", "--no-tests=error"}, jobs)) {
    record.entries.push_back({"conformance/" + test.name, "conformance", "", test.status, "", {}});
  }
}

std::string describe_build(const Toolchain& toolchain) {
  return toolchain.compiler_id + " " + toolchain.compiler_version + ", Kokkos " +
         toolchain.kokkos_version + ", " + join(toolchain.backend_names(), " + ");
}

std::string entry_text(const AgreementEntry& entry) {
  std::string text = entry.name + " (" + entry.kind + "):";
  for (const auto& [name, status] : entry.backends) text += " " + name + " " + to_string(status);
  if (entry.backends.empty()) text += " " + to_string(entry.status);
  return printable(text);
}

/// What is meant to be right has to pass, whatever the record says of it.
bool is_broken(const AgreementEntry& entry) {
  return entry.kind != "wrong" && entry.status != Status::passed && entry.status != Status::not_run;
}

int report_agreement(const AgreementRecord& here, const AgreementRecord& recorded, bool as_json) {
  Json counts = Json::object();
  for (int i = 0; i <= static_cast<int>(Agreement::not_compared); ++i) {
    counts[to_string(static_cast<Agreement>(i))] = 0;
  }
  std::map<std::string, std::map<std::string, int>> by_backend;
  Json holes = Json::array();
  std::string text;
  for (const AgreementEntry& entry : here.entries) {
    const Agreement agreement = compare(entry, recorded.find(entry.name));
    counts[to_string(agreement)] = counts[to_string(agreement)].get<int>() + 1;
    for (const auto& [name, status] : entry.backends) {
      ++by_backend[name + " " + (entry.kind == "wrong" ? "wrong" : "right")][to_string(status)];
    }
    if (agreement != Agreement::fails_only_here && !is_broken(entry)) continue;
    holes.push_back(
        {{"name", entry.name}, {"status", to_string(entry.status)}, {"message", entry.message}});
    text += "FAIL  " + entry_text(entry) + "\n" + Style().wrap(printable(entry.message), "      ");
  }
  if (as_json) {
    std::cout << dump_json({{"schema", 1},
                            {"build", here.build},
                            {"recorded_build", recorded.build},
                            {"counts", counts},
                            {"backends", by_backend},
                            {"failures", holes}});
  } else {
    text += "This build: " + here.build + "\n";
    for (const auto& [group, statuses] : by_backend) {
      text += "  " + group + " answers:";
      for (const auto& [status, count] : statuses)
        text += " " + std::to_string(count) + " " + status;
      text += "\n";
    }
    if (!recorded.build.empty()) {
      text += "The record: " + printable(recorded.build) + "\n";
      for (const auto& count : counts.items()) {
        text += "  " + pad(replace_all(count.key(), "_", " "), 22) + count.value().dump() + "\n";
      }
    }
    std::cout << text;
  }
  if (!holes.empty()) return exit_failed;
  if (!recorded.build.empty() && counts["not_compared"] == here.entries.size()) {
    throw UserError("nothing could be compared: no backend ran an answer that the record knows");
  }
  return exit_passed;
}

int agree(const Arguments& arguments) {
  if (!arguments.has("--record") && !arguments.has("--against")) {
    throw UserError("give --record FILE on one build, then --against FILE on another");
  }
  const Workspace workspace(arguments);
  const Judge judge = workspace.make_judge();
  const auto backends = judge.toolchain().select(arguments.values("--backend"));
  const AgreementRecord recorded = arguments.has("--against")
                                       ? AgreementRecord::load(arguments.value("--against"))
                                       : AgreementRecord();
  const std::vector<KnownAnswer> answers = known_answers(workspace, arguments);

  AgreementRecord here{describe_build(judge.toolchain()),
                       std::vector<AgreementEntry>(answers.size())};
  std::mutex mutex;
  std::size_t done = 0;
  run_jobs(answers.size(), job_count(arguments), [&](std::size_t i) {
    here.entries[i] = run_answer(judge, answers[i], backends, recorded);
    const std::scoped_lock lock(mutex);
    std::cerr << "[" << ++done << "/" << answers.size() << "] " << entry_text(here.entries[i])
              << "\n";
    if (is_broken(here.entries[i]))
      std::cerr << Style().wrap(printable(here.entries[i].message), "    ");
  });
  if (arguments.has("--conformance")) add_conformance(here, workspace.places, job_count(arguments));
  if (arguments.has("--record")) write_file_atomically(arguments.value("--record"), here.dump());
  return report_agreement(here, recorded, arguments.has("--json"));
}

}  // namespace

Subcommand agree_command() {
  return {"agree",
          "Compare this build's verdicts on all known answers with another build's",
          {parameters::names(),
           {"--record", "Write this build's verdicts to a file", Takes::file},
           {"--against", "Compare with the verdicts in a file", Takes::file},
           {"--only", "Only the answers of this name, or of this kind: solution, right, wrong",
            Takes::text, true},
           {"--conformance", "Also build and run SimGpu's conformance suite"},
           parameters::backend(),
           parameters::jobs(),
           parameters::json()},
          agree};
}

}  // namespace dojo
