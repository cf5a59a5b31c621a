#include "grading/record/earlier_work.hpp"

#include <algorithm>
#include <map>

#include "runner/support/error.hpp"

namespace dojo::grading {
namespace {

bool grades(const ClassRecord& record, const std::string& exercise) {
  return std::ranges::count(record.exercises, exercise, &GradedExercise::name) > 0;
}

void require_same_assignment(const ClassRecord& earlier, ClassRecord& record) {
  const auto graded_before = [&](const GradedExercise& e) { return grades(earlier, e.name); };
  if (std::ranges::none_of(record.exercises, graded_before)) {
    throw UserError("--out holds the grades of other exercises. Give each assignment a folder.");
  }
  // Work that came by mail may be added in folders that are named by the platform's ids.
  const std::string folders = platform_name(Platform::folders);
  if (record.platform == folders) record.platform = earlier.platform;
  if (earlier.platform != record.platform && earlier.platform != folders) {
    throw UserError("--out holds a class from " + earlier.platform + ", and this one is from " +
                    record.platform + ", whose ids mean something else. Choose another --out.");
  }
}

void note_once(std::vector<std::string>& notes, const std::string& note) {
  if (std::ranges::count(notes, note) == 0) notes.push_back(note);
}

void keep_answers(const Student& before, const ClassRecord& record, Student& student) {
  for (Answer old : before.answers) {
    if (!grades(record, old.exercise) || !old.holds_work()) continue;
    const Answer now = student.answer_to(old.exercise);
    const auto supersedes = [&](const Rival& rival) {
      return rival.resembles || rival.file == old.file;
    };
    const bool is_repeat = now.text_sha256 == old.text_sha256 && now.file != old.file &&
                           !now.problem && now.rivals.empty() && now.arrival.is_after(old.arrival);
    const bool is_older = now.arrival.time && old.arrival.time > now.arrival.time;
    const bool has_news = now.holds_work() || std::ranges::any_of(now.rivals, supersedes);
    const bool was_judged = !old.problem || old.problem == Status::ambiguous;
    if (!was_judged || now.picked || (has_news && !is_older && !is_repeat)) continue;
    note_once(student.attention, old.exercise +
                                     ": kept the work from an earlier download, since "
                                     "this one has nothing newer.");
    if (old.arrival.platform == Platform::moodle) old.arrival.marked_late = true;
    student.set_answer(std::move(old));
  }
}

Student kept_student(Student student, const ClassRecord& earlier, const ClassRecord& record) {
  std::erase_if(student.answers, [&](const Answer& a) { return !grades(record, a.exercise); });
  for (const GradedExercise& exercise : record.exercises) {
    if (grades(earlier, exercise.name)) continue;
    student.set_answer(Answer::lacking(exercise.name, Status::not_run,
                                       "It was not looked for in the earlier download. Grade that "
                                       "download again."));
  }
  note_once(student.repairs, "Kept from an earlier download.");
  return student;
}

}  // namespace

std::optional<ClassRecord> earlier_record(const fs::path& out) {
  if (!fs::exists(out / "audit.json")) return std::nullopt;
  return ClassRecord::load(out / "audit.json");
}

void keep_earlier_work(const ClassRecord& earlier, ClassRecord& record) {
  require_same_assignment(earlier, record);
  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < record.students.size(); ++i) places[record.students[i].id] = i;
  for (const Student& before : earlier.students) {
    if (const auto place = places.find(before.id); place != places.end()) {
      Student& student = record.students[place->second];
      if (student.name == student.id) student.name = before.name;
      if (student.moodle_folder.empty()) student.moodle_folder = before.moodle_folder;
      keep_answers(before, record, student);
    } else {
      record.students.push_back(kept_student(before, earlier, record));
    }
  }
  std::ranges::sort(record.students, comes_before);
}

}  // namespace dojo::grading
