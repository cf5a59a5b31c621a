#include "grading/reports/history.hpp"

#include "grading/reports/review.hpp"
#include "grading/support/wording.hpp"

namespace dojo::grading {
namespace {

constexpr const char* no_score = "none";

std::string entry(const Ledger& ledger, const std::string& id, const std::string& name,
                  const std::string& absent = "") {
  const auto student = ledger.find(id);
  return student != ledger.end() && student->second.contains(name) ? student->second.at(name)
                                                                   : absent;
}

std::string given_score(const std::optional<Override>& row) {
  return row ? score_text(row->score) : "";
}

}  // namespace

History::History(const fs::path& out)
    : old_scores_(Store(out).ledger("scores")),
      old_grounds_(Store(out).ledger("grounds").value_or(Ledger{})),
      written_(Store(out).ledger("written").value_or(Ledger{})) {}

void History::add(const StudentGrade& grade) {
  const std::string& id = grade.student->id;
  auto& grounds = grounds_[id];
  scores_[id][""] = score_text(grade.score, no_score);
  grounds[" override"] = given_score(grade.manual);
  grounds[" penalty"] = score_text(grade.penalty_percent);
  grounds[" points"] = score_text(grade.max_score);
  for (const ExerciseGrade& part : grade.exercises) {
    const std::string& name = part.result.exercise;
    scores_[id][name] = score_text(part.result.score, no_score);
    grounds[name + " override"] = given_score(part.manual);
    grounds[name + " file"] = part.answer.file;
    grounds[name + " text"] = part.answer.text_sha256.substr(0, 16);
    grounds[name + " points"] = score_text(part.result.max_score);
    grounds[name + " conditions"] = part.conditions;
  }
  if (old_scores_ && (!old_scores_->contains(id) || old_scores_->at(id) != scores_[id])) {
    changes_.push_back(id_and_name(id, grade.student->name) + ": " + change_of(id));
  }
}

std::string History::cause_of(const std::string& id, const std::string& part) const {
  const auto before = [&](const char* what) { return entry(old_grounds_, id, part + what); };
  const auto now = [&](const char* what) { return entry(grounds_, id, part + what); };
  const auto differs = [&](const char* what) { return before(what) != now(what); };
  if (entry(scores_, id, part) == no_score) return "it needs your decision";
  if (!now(" override").empty() && differs(" override")) return "an override gives the score";
  if (!old_grounds_.contains(id)) return "an earlier version of the grader gave the last score";
  if (differs(" override")) return "its override is gone";
  if (before(" points").empty()) return "it is newly assigned";
  if (differs(" text")) {
    return now(" file").empty() ? "it has no file now"
           : differs(" file")   ? now(" file") + " is graded now"
                                : now(" file") + " has changed";
  }
  if (differs(" penalty")) {
    return "the late penalty went from " + before(" penalty") + "% to " + now(" penalty") + "%";
  }
  if (differs(" points"))
    return "it is worth " + now(" points") + " points, and was " + before(" points");
  if (differs(" conditions")) return "the checks, limits, seed or toolchain changed";
  return entry(*old_scores_, id, part) == no_score ? "what kept it back is settled"
                                                   : "it was judged again";
}

std::string History::change_of(const std::string& id) const {
  const auto step = [&](const std::string& part) {
    return entry(*old_scores_, id, part, no_score) + " -> " + entry(scores_, id, part);
  };
  if (!old_scores_->contains(id)) return step("") + " (new in this run)";
  std::vector<std::string> causes;
  for (const auto& [part, score] : scores_.at(id)) {
    if (part.empty() || entry(*old_scores_, id, part) == score) continue;
    causes.push_back(part + " " + step(part) + ": " + cause_of(id, part));
  }
  const auto differs = [&](const char* what) {
    return old_grounds_.contains(id) && entry(old_grounds_, id, what) != entry(grounds_, id, what);
  };
  if (causes.empty() || differs(" override") || differs(" penalty"))
    causes.push_back(cause_of(id, ""));
  return step("") + " (" + join(causes, "; ") + ")";
}

void History::recall(Mark& mark) const {
  const auto last = parse_decimal(old_scores_ ? entry(*old_scores_, mark.id, "") : "");
  if (last) mark.replaces.push_back(*last);
  if (!written_.contains(mark.id)) return;
  for (const auto& [cell, when] : written_.at(mark.id)) mark.written.insert(cell);
}

void History::add(const FilledGradebook& filled) {
  for (const auto& [id, cell] : filled.written) written_[id].try_emplace(cell, utc_now());
}

std::optional<std::vector<std::string>> History::changes() const {
  if (!old_scores_) return std::nullopt;
  std::vector<std::string> lines = changes_;
  for (const auto& [id, scores] : *old_scores_) {
    if (scores_.contains(id)) continue;
    lines.push_back(id + ": " + entry(*old_scores_, id, "") +
                    " -> none (the override or the worksheet that gave the score is gone)");
  }
  return lines;
}

void History::save(const fs::path& out) const {
  const Store store(out);
  store.keep_ledger("scores", scores_);
  store.keep_ledger("grounds", grounds_);
  store.keep_ledger("written", written_);
}

}  // namespace dojo::grading
