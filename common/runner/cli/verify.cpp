#include "runner/cli/verify.hpp"

#include <algorithm>
#include <iostream>
#include <mutex>
#include <nlohmann/json.hpp>

#include "runner/cli/commands.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/suggest.hpp"
#include "runner/support/text.hpp"
#include "runner/terminal/verdict_text.hpp"
#include "runner/verdict/verdict_json.hpp"
#include "runner/verify/mutants.hpp"
#include "runner/verify/proof.hpp"

namespace dojo {
namespace {

/// One thing to prove.
struct Claim {
  const Exercise* exercise;
  std::string kind;
  Variant variant;
  std::optional<Proof> proof;
  bool hides_others = false;  ///< It says why the exercise's variants could not be read.

  [[nodiscard]] std::string label() const {
    return kind == variant.name ? kind : kind + " " + variant.name;
  }
};

Claim manifest_claim(const Exercise& exercise, Proof proof, bool hides_others = false) {
  Claim claim{&exercise, "manifest", {}, std::move(proof), hides_others};
  claim.variant.name = claim.kind;
  return claim;
}

/// If @p is_authored, the file in `lessons` is meant as the stub, and is not a student's work.
std::vector<Claim> claims_about(const Exercise& exercise, bool full, bool is_authored) {
  std::vector<Variant> variants;
  try {
    variants = read_variants(exercise);
  } catch (const UserError& error) {
    return {manifest_claim(exercise, {Proof::Outcome::missed, error.what(), {}}, true)};
  }
  std::vector<Claim> claims;
  if (is_authored && exercise.differs_from_its_marks()) {
    claims.push_back(
        manifest_claim(exercise, {Proof::Outcome::missed, stale_marks_advice(exercise), {}}));
  }
  if (full) claims.push_back(manifest_claim(exercise, prove_completeness(exercise, variants)));
  if (full && variants[0].kind == VariantKind::solution) {
    for (Variant& mutant : make_mutants(variants[0])) variants.push_back(std::move(mutant));
  }
  for (const Variant& variant : variants) {
    if (full || variant.kind == VariantKind::solution || variant.kind == VariantKind::stub) {
      claims.push_back({&exercise, to_string(variant.kind), variant, {}});
    }
  }
  return claims;
}

std::vector<Claim> select_claims(const Workspace& workspace, const Arguments& arguments) {
  const std::vector<std::string> only = arguments.values("--only");
  std::vector<Claim> claims;
  std::vector<std::string> known;
  for (const Exercise* exercise : workspace.named_exercises(arguments)) {
    const bool full = arguments.has("--full") || !only.empty();
    const bool is_authored =
        exercise->root != workspace.course.root || (full && arguments.has("NAME"));
    for (Claim& claim : claims_about(*exercise, full, is_authored)) {
      known.push_back(claim.variant.name);
      if (claim.hides_others || is_asked_for(only, claim.kind, claim.variant.name)) {
        claims.push_back(std::move(claim));
      }
    }
  }
  if (std::ranges::none_of(claims, &Claim::hides_others)) refuse_unknown_variants(only, known);
  if (claims.empty()) throw UserError("there is no such variant to prove");
  return claims;
}

/// Every check's outcome in a line each, so that an author sees what else caught the answer.
std::string failing_checks(const Result& result) {
  std::string text;
  for (const BackendResult& backend : result.backends) {
    for (const CheckResult& check : backend.checks) {
      if (!is_failure(check.status)) continue;
      text += "  " + backend.name + ": " + check.name + " " +
              (check.fault ? "fault:" + check.fault->kind : to_string(check.status)) + "\n";
    }
  }
  return printable(text);
}

std::string claim_text(const Claim& claim, const Proof& proof, const Style& style, bool verbose) {
  const bool missed = proof.outcome == Proof::Outcome::missed;
  std::string mark = missed ? style.paint(Look::red, "FAIL") : style.paint(Look::green, "ok  ");
  if (proof.outcome == Proof::Outcome::skipped) mark = style.paint(Look::yellow, "skip");
  std::string text = mark + "  " + claim.exercise->name + "  " +
                     printable(claim.label() + (proof.remark.empty() ? "" : ": " + proof.remark)) +
                     "\n";
  if (!proof.result || (!missed && !verbose)) return text;
  return text + verdict_text(*proof.result, {style, claim.variant.text, verbose}) +
         failing_checks(*proof.result);
}

Json claims_json(const std::vector<Claim>& claims, const Tally& tally) {
  constexpr std::array outcomes{"passed", "failed", "skipped"};
  Json proofs = Json::array();
  for (const Claim& claim : claims) {
    const Proof proof = claim.proof.value_or(Proof());
    proofs.push_back({{"exercise", claim.exercise->name},
                      {"kind", claim.kind},
                      {"name", claim.variant.name},
                      {"outcome", outcomes.at(static_cast<std::size_t>(proof.outcome))},
                      {"message", proof.remark},
                      {"result", proof.result ? Json(*proof.result) : Json()}});
  }
  return {{"schema", 1},
          {"passed", tally.passed},
          {"failed", tally.failed},
          {"skipped", tally.skipped},
          {"proofs", proofs}};
}

Proof settle(const Judge& judge, const Claim& claim, const JudgeOptions& options) {
  if (claim.proof) return *claim.proof;
  try {
    return prove(judge, *claim.exercise, claim.variant, options);
  } catch (const UserError& error) {
    return {Proof::Outcome::missed, error.what(), {}};
  }
}

}  // namespace

std::string Tally::text() const {
  return (skipped > 0 ? std::to_string(skipped) + " skipped\n" : "") + std::to_string(passed) +
         " passed, " + std::to_string(failed) + " failed\n";
}

bool is_asked_for(const std::vector<std::string>& only, const std::string& kind,
                  const std::string& name) {
  return only.empty() || std::ranges::count(only, kind) > 0 || std::ranges::count(only, name) > 0;
}

void refuse_unknown_variants(const std::vector<std::string>& only, std::vector<std::string> known) {
  known.insert(known.end(), {"solution", "stub", "right", "wrong", "mutant", "manifest"});
  for (const std::string& name : only) {
    if (std::ranges::count(known, name) > 0) continue;
    throw UserError("there is no variant called \"" + name + "\"." + did_you_mean(name, known));
  }
}

Tally verify_exercises(const Arguments& arguments) {
  const Workspace workspace(arguments);
  const Judge judge = workspace.make_judge();
  JudgeOptions options;
  options.side_by_side = false;
  options.seed = arguments.number("--seed", default_seed, 0);
  for (const Backend* backend : judge.toolchain().select(arguments.values("--backend"))) {
    options.backends.push_back(backend->name);
  }
  std::vector<Claim> claims = select_claims(workspace, arguments);

  // Kind by kind, so that jobs which run together rarely wait for the same exercise's checks.
  std::vector<Claim*> order;
  for (const bool solutions : {true, false}) {
    for (Claim& claim : claims) {
      if ((claim.kind == "solution") == solutions) order.push_back(&claim);
    }
  }
  Tally tally;
  std::mutex mutex;
  run_jobs(order.size(), job_count(arguments), [&](std::size_t index) {
    Claim& claim = *order[index];
    const Proof proof = settle(judge, claim, options);
    const std::scoped_lock lock(mutex);
    claim.proof = proof;
    tally.passed += proof.outcome == Proof::Outcome::held ? 1 : 0;
    tally.failed += proof.outcome == Proof::Outcome::missed ? 1 : 0;
    tally.skipped += proof.outcome == Proof::Outcome::skipped ? 1 : 0;
    if (arguments.has("--json")) return;
    std::cout << claim_text(claim, proof, workspace.style, arguments.has("--verbose"))
              << std::flush;
  });
  if (arguments.has("--json")) std::cout << dump_json(claims_json(claims, tally));
  return tally;
}

Subcommand verify_command() {
  return {"verify",
          "Prove that the checks pass each solution and fail each stub",
          {parameters::names(),
           {"--full", "Add the wrong answers, the other right answers and the mutation run"},
           {"--only",
            "Only the variant of this name, or of this kind: solution, stub, right, "
            "wrong, mutant, manifest",
            Takes::text, true},
           parameters::backend(),
           parameters::jobs(),
           parameters::json(),
           {"--verbose", "Show every verdict in full"},
           parameters::seed(),
           parameters::extra()},
          [](const Arguments& arguments) {
            const Tally tally = verify_exercises(arguments);
            if (!arguments.has("--json")) std::cout << tally.text();
            return tally.failed == 0 ? exit_passed : exit_failed;
          }};
}

}  // namespace dojo
