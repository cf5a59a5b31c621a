#include "runner/student/progress.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "runner/student/backup.hpp"
#include "runner/support/error.hpp"
#include "runner/support/file_lock.hpp"
#include "runner/support/json.hpp"
#include "runner/support/sha256.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

constexpr int progress_schema = 1;

std::string content_hash(std::string_view answer) { return sha256(decode_text(answer).text); }

}  // namespace

std::string to_string(State state) {
  if (state == State::todo) return "todo";
  return state == State::passed ? "passed" : "stale";
}

Progress::Progress(const Course& course, Notify notify)
    : course_(course), notify_(std::move(notify)), file_(course.root / ".dojo" / "progress.json") {
  if (course.exercises.empty()) {
    throw UserError(course.problems.empty() ? course.root.string() + " has no exercises"
                                            : join(course.problems, "\n"));
  }
  load();
}

void Progress::load() {
  if (!fs::exists(file_)) return;
  const Json json = Json::parse(read_file(file_), nullptr, false);
  try {
    if (json.at("schema").get<int>() > progress_schema) {
      throw UserError(file_.string() + " was written by a newer version of the course. Update " +
                      "the course, or move that file away to start afresh.");
    }
    std::map<std::string, Entry> entries;
    for (const auto& [name, stored] : json.at("exercises").get_ref<const Json::object_t&>()) {
      Entry& entry = entries[name];
      stored.at("passed_sha256").get_to(entry.passed_sha256);
      stored.at("open_task").get_to(entry.open_task);
      stored.at("hints_shown").get_to(entry.hints_shown);
    }
    json.at("current").get_to(current_);
    entries_ = std::move(entries);
  } catch (const Json::exception&) {
    const fs::path copy = keep_copy(course_.root, "progress.json.damaged", read_file(file_));
    fs::remove(file_);
    notify_("The progress file was damaged, and has been set aside as " +
            display_path(copy, course_.root) +
            ". Your answers are untouched: `dojo check --all` finds those that pass.");
  }
}

std::string Progress::dump() const {
  Json exercises = Json::object();
  for (const auto& [name, entry] : entries_) {
    exercises[name] = {{"passed_sha256", entry.passed_sha256},
                       {"open_task", entry.open_task},
                       {"hints_shown", entry.hints_shown}};
  }
  return dump_json({{"schema", progress_schema}, {"current", current_}, {"exercises", exercises}});
}

void Progress::update(const std::function<void()>& change) {
  const FileLock lock(file_.parent_path() / "progress.lock");
  load();
  const std::string before = dump();
  change();
  try {
    if (dump() != before) write_file_atomically(file_, dump());
  } catch (const UserError& error) {
    notify_(std::string("Your progress was not saved: ") + error.what());
  }
}

State Progress::state(const Exercise& exercise) const {
  const auto entry = entries_.find(exercise.name);
  if (entry == entries_.end() || entry->second.passed_sha256.empty()) return State::todo;
  const auto answer = try_read_file(exercise.student_file());
  return answer && content_hash(*answer) == entry->second.passed_sha256 ? State::passed
                                                                        : State::stale;
}

const Exercise& Progress::latest() const {
  const Exercise* exercise = course_.find(current_);
  return exercise != nullptr ? *exercise : course_.exercises.front();
}

const Exercise& Progress::current() const {
  const Exercise* next = state(latest()) == State::passed ? next_after(latest()) : nullptr;
  return next != nullptr ? *next : latest();
}

const Exercise* Progress::next_after(const Exercise& exercise) const {
  const std::vector<Exercise>& all = course_.exercises;
  const auto start = static_cast<std::size_t>(course_.find(exercise.name) - all.data());
  for (std::size_t step = 1; step < all.size(); ++step) {
    const Exercise& candidate = all[(start + step) % all.size()];
    if (state(candidate) != State::passed) return &candidate;
  }
  return nullptr;
}

void Progress::set_current(const Exercise& exercise) {
  update([&] { current_ = exercise.name; });
}

void Progress::record(const Exercise& exercise, std::string_view answer, const Result& result) {
  if (result.status != Status::passed && !is_failure(result.status)) return;
  update([&] {
    Entry& entry = entries_[exercise.name];
    entry.passed_sha256 = result.status == Status::passed ? content_hash(answer) : "";
    // A compile error fails every task, and says nothing about which one is being worked on.
    if (result.status == Status::compile_error) return;
    const auto open = std::ranges::find(result.tasks, false, &TaskResult::passed);
    entry.open_task = static_cast<std::size_t>(open - result.tasks.begin());
  });
}

void Progress::forget(const Exercise& exercise) {
  update([&] { entries_.erase(exercise.name); });
}

Hints Progress::reveal_hint(const Exercise& exercise, std::size_t task) {
  const std::size_t count = exercise.tasks.size();
  if (task > count) {
    throw UserError(exercise.name + " has no task " + std::to_string(task) + "; it has " +
                    std::to_string(count));
  }
  Hints hints;
  update([&] {
    Entry& entry = entries_[exercise.name];
    hints.task = task > 0 ? task - 1 : std::min(entry.open_task, count - 1);
    hints.shown = exercise.tasks[hints.task].hints;
    hints.total = hints.shown.size();
    entry.hints_shown.resize(count);
    std::size_t& shown = entry.hints_shown[hints.task];
    shown = std::min(shown + 1, hints.total);
    hints.shown.resize(shown);
  });
  return hints;
}

}  // namespace dojo
