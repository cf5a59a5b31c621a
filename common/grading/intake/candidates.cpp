#include "grading/intake/candidates.hpp"

#include <algorithm>
#include <functional>

#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

bool is_blank(const Candidate& candidate) {
  return candidate.answer.problem == Status::not_submitted;
}

bool holds_work(const Candidate& candidate) {
  return !candidate.answer.untouched && !is_blank(candidate);
}

bool same_text(const Candidate& a, const Candidate& b) {
  return !a.answer.text_sha256.empty() && a.answer.text_sha256 == b.answer.text_sha256;
}

struct PassedOver {
  Candidate candidate;
  std::string reason;
};

// Narrows the candidates, one preference at a time.
struct Shortlist {
  std::vector<Candidate> left;
  std::vector<PassedOver> dropped;

  void prefer(const std::function<bool(const Candidate&)>& wanted, const std::string& reason) {
    if (std::none_of(left.begin(), left.end(), wanted)) return;
    std::vector<Candidate> kept;
    for (Candidate& candidate : left) {
      if (wanted(candidate)) {
        kept.push_back(std::move(candidate));
      } else {
        dropped.push_back({std::move(candidate), reason});
      }
    }
    left = std::move(kept);
  }
};

Shortlist shortlist(std::vector<Candidate> candidates) {
  std::optional<ClockTime> last;
  for (const Candidate& candidate : candidates) last = std::max(last, candidate.handed_in);
  Shortlist list{std::move(candidates), {}};
  list.prefer([](const auto& c) { return c.picked; }, "an override names another file");
  list.prefer([&](const auto& c) { return c.handed_in == last; }, "there is a later attempt");
  list.prefer([](const auto& c) { return c.place < Place::aside; }, "it is not where work is kept");
  list.prefer([](const auto& c) { return !is_blank(c); }, "it is empty");
  list.prefer(holds_work, "it is the untouched stub");
  list.prefer([](const auto& c) { return c.header; }, "there is an .hpp file of that name");
  return list;
}

void record_ambiguity(const std::vector<Candidate>& rivals, Student& student) {
  std::vector<std::string> files;
  files.reserve(rivals.size());
  for (const Candidate& rival : rivals) files.push_back(rival.answer.file);
  Answer answer;
  answer.exercise = rivals.front().answer.exercise;
  answer.problem = Status::ambiguous;
  answer.message = "Several different files could be the answer: " + join(files, ", ");
  student.answers.push_back(answer);
}

}  // namespace

void choose_answer(std::vector<Candidate> candidates, Student& student) {
  const Shortlist list = shortlist(std::move(candidates));
  const Candidate& chosen = list.left.front();
  const std::string exercise = chosen.answer.exercise + ": ";
  for (const auto& [candidate, reason] : list.dropped) {
    const bool work_is_lost = holds_work(candidate) && !holds_work(chosen);
    (work_is_lost ? student.attention : student.repairs)
        .push_back(exercise + "passed over " + candidate.answer.file + ", since " + reason + ".");
  }
  student.handed_in = std::max(student.handed_in, chosen.handed_in);
  student.marked_late |= std::all_of(list.left.begin(), list.left.end(),
                                     [](const Candidate& c) { return c.marked_late; });
  const auto others = list.left.begin() + 1;
  if (!std::all_of(others, list.left.end(), [&](const auto& c) { return same_text(c, chosen); })) {
    record_ambiguity(list.left, student);
    return;
  }
  for (auto copy = others; copy != list.left.end(); ++copy) {
    student.repairs.push_back(exercise + copy->answer.file + " is a copy of the graded file.");
  }
  for (const std::string& repair : chosen.repairs) student.repairs.push_back(exercise + repair);
  if (is_blank(chosen)) student.attention.push_back(exercise + chosen.answer.file + " is empty.");
  student.answers.push_back(chosen.answer);
}

}  // namespace dojo::grading
