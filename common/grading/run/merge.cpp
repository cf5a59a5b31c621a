#include "grading/run/merge.hpp"

#include <algorithm>

#include "grading/intake/intake.hpp"
#include "grading/record/earlier_work.hpp"
#include "grading/run/class_run.hpp"
#include "runner/support/error.hpp"

namespace dojo::grading {
namespace {

struct FinishedShard {
  fs::path out;
  fs::path audit;
  fs::file_time_type written;
};

std::vector<FinishedShard> finished_shards(const fs::path& out) {
  std::vector<FinishedShard> found;
  if (!fs::is_directory(shard_folder(out))) return found;
  for (const auto& entry : fs::directory_iterator(shard_folder(out))) {
    const fs::path audit = entry.path() / "audit.json";
    if (fs::is_regular_file(audit)) found.push_back({out, audit, fs::last_write_time(audit)});
  }
  return found;
}

void require_agreement(const ClassRecord& a, const ClassRecord& b) {
  const auto require = [&](bool same, const std::string& difference) {
    if (same) return;
    throw UserError("The shards " + a.runs.front().shard.name() + " and " +
                    b.runs.front().shard.name() + " differ in " + difference);
  };
  require(a.class_hash == b.class_hash, "their download or its overrides. Run both on the same.");
  require(a.seed == b.seed, "their seed. Run both with the same --seed.");
  require(a.terms_hash() == b.terms_hash(),
          "their assignment or its checks. Run both with the same.");
  require(a.runs.front().backends == b.runs.front().backends,
          "their backends. Name them in the assignment file.");
}

void copy_text(const std::string& text_sha256, const Conditions& conditions, const Store& from,
               const Store& to) {
  const auto text = try_read_file(answer_file(from.answers_folder(), text_sha256));
  if (!text) return;
  keep_answer(to.answers_folder(), text_sha256, *text);
  for (const std::string& key : {conditions.open, conditions.hidden}) {
    const auto verdict = from.verdict(key, text_sha256);
    if (verdict) to.keep_verdict(key, text_sha256, *verdict);
  }
}

// Afterwards the merged folder stands alone, and can be regraded.
void copy_evidence(const ClassRecord& part, const Store& from, const Store& to) {
  for (const Student& student : part.students) {
    for (const Answer& answer : student.answers) {
      const auto graded = std::ranges::find(part.exercises, answer.exercise, &GradedExercise::name);
      if (graded == part.exercises.end()) continue;
      const Conditions& conditions = part.runs.front().conditions.at(
          static_cast<std::size_t>(graded - part.exercises.begin()));
      copy_text(answer.text_sha256, conditions, from, to);
      for (const Rival& rival : answer.rivals) copy_text(rival.text_sha256, conditions, from, to);
    }
  }
}

void absorb(ClassRecord& whole, const ClassRecord& part) {
  require_agreement(whole, part);
  whole.runs.push_back(part.runs.front());
  whole.students.insert(whole.students.end(), part.students.begin(), part.students.end());
  for (const std::string& note : part.attention) {
    if (std::count(whole.attention.begin(), whole.attention.end(), note) == 0) {
      whole.attention.push_back(note);
    }
  }
}

}  // namespace

Summary merge_shards(const std::vector<fs::path>& others, const fs::path& out,
                     const GradebookOptions& gradebook) {
  std::vector<FinishedShard> shards = finished_shards(out);
  for (const fs::path& other : others) {
    const auto more = finished_shards(other);
    if (more.empty()) throw UserError(other.string() + " holds no finished shard.");
    shards.insert(shards.end(), more.begin(), more.end());
  }
  if (shards.empty()) throw UserError(out.string() + " holds no finished shard.");
  // The newest says into how many parts the class was cut; the others may be from an older cut.
  std::sort(shards.begin(), shards.end(),
            [](const auto& a, const auto& b) { return a.written > b.written; });

  const Store store = Store::create(out);
  const FileLock lock = lock_output(out);
  std::optional<ClassRecord> whole;
  std::set<unsigned> present;
  for (const FinishedShard& found : shards) {
    const ClassRecord part = ClassRecord::load(found.audit);
    const Shard shard = part.runs.front().shard;
    if (whole && shard.count != whole->runs.front().shard.count) continue;
    if (!present.insert(shard.index).second) continue;
    if (whole) {
      absorb(*whole, part);
    } else {
      whole = part;
    }
    if (!fs::equivalent(found.out, out)) copy_evidence(part, Store(found.out), store);
  }

  ClassRecord& record = whole.value();
  const unsigned count = record.runs.front().shard.count;
  std::vector<std::string> missing;
  for (unsigned index = 1; index <= count; ++index) {
    if (!present.contains(index))
      missing.push_back(std::to_string(index) + "/" + std::to_string(count));
  }
  if (!missing.empty()) {
    throw UserError("These shards have not finished: " + join(missing, ", ") +
                    ". Run each with --shard, then merge again.");
  }
  std::sort(record.students.begin(), record.students.end(), comes_before);
  std::sort(record.runs.begin(), record.runs.end(),
            [](const auto& a, const auto& b) { return a.shard.index < b.shard.index; });
  if (const auto earlier = earlier_record(out)) keep_earlier_work(*earlier, record);
  store.keep_seed(record.seed);
  const auto book = open_gradebook(gradebook, record.title, out);
  if (book) book->check_source(platform_from_name(record.platform));
  return publish(record, store, Overrides::load(out), book, out);
}

}  // namespace dojo::grading
