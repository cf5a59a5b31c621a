#include "grading/record/class_record.hpp"

#include <charconv>

#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/sha256.hpp"

namespace dojo::grading {

Shard Shard::parse(const std::string& text) {
  Shard shard{0, 0};
  const char* end = text.data() + text.size();
  const char* stop = std::from_chars(text.data(), end, shard.index).ptr;
  if (stop != end && *stop == '/') stop = std::from_chars(stop + 1, end, shard.count).ptr;
  if (stop != end || shard.index < 1 || shard.index > shard.count) {
    throw UserError("--shard takes I/N with I from 1 to N, such as 2/4, not " + in_quotes(text) +
                    ".");
  }
  return shard;
}

bool Shard::holds(const std::string& id) const {
  return count == 1 || std::stoull(sha256(id).substr(0, 12), nullptr, 16) % count == index - 1;
}

std::string Shard::name() const { return std::to_string(index) + "-of-" + std::to_string(count); }

double ClassRecord::max_score() const {
  double total = 0;
  for (const GradedExercise& graded : exercises) total += graded.exercise().points();
  return round_score(total);
}

const RunRecord& ClassRecord::run_of(const std::string& id) const {
  for (const RunRecord& run : runs) {
    if (run.shard.holds(id)) return run;
  }
  throw UserError("The audit record has no run for the student " + in_quotes(id) + ".");
}

}  // namespace dojo::grading
