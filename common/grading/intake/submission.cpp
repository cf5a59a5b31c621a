#include "grading/intake/submission.hpp"

#include <algorithm>
#include <fstream>

#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/sha256.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

constexpr std::size_t max_listed_names = 12;

std::vector<std::string> encoding_repairs(const DecodedText& decoded) {
  std::vector<std::string> repairs;
  if (decoded.encoding != "UTF-8") repairs.push_back("read as " + decoded.encoding + ".");
  if (decoded.had_bom) repairs.emplace_back("dropped a byte order mark.");
  if (decoded.had_crlf) repairs.emplace_back("changed CRLF line ends to LF.");
  return repairs;
}

// A zip can only be read from a file that allows seeking.
std::uint64_t spool_archive(const Entry& entry, const fs::path& copy, std::uint64_t max_bytes) {
  std::ofstream out(copy, std::ios::binary);
  std::uint64_t size = 0;
  for (auto bytes = entry.next_bytes(); !bytes.empty() && size <= max_bytes;
       bytes = entry.next_bytes()) {
    out << bytes;
    size += bytes.size();
  }
  if (!out.flush()) throw UserError("Cannot write " + copy.string() + ". Is the disk full?");
  return size;
}

}  // namespace

void NameList::add(const std::string& name) {
  if (++count_ <= max_listed_names) names_.push_back(name);
}

std::string NameList::text() const {
  const std::size_t more = count_ - names_.size();
  return join(names_, ", ") + (more > 0 ? " and " + std::to_string(more) + " more" : "");
}

Submission::Submission(const IntakeRules& rules, const Label& label) : rules_(rules) {
  student_.id = label.id;
  student_.name = label.name.empty() ? label.id : label.name;
  student_.moodle_folder = label.moodle_folder;
  if (label.guessed) {
    student_.attention.push_back("Took " + label.id + " for the id, though the file's name holds " +
                                 "other numbers too. --gradebook would settle it.");
  }
}

void Submission::add(const Entry& entry, const OwnedEntry& owned) {
  if (!refusal_.empty()) return;
  Trail trail{owned.label, owned.path, join(entry.path, "/")};
  if (trail.path.empty()) trail.path = {entry.path.back()};
  try {
    take(entry, trail);
  } catch (const OversizedInput& error) {
    refusal_ = "Refused " + trail.shown + ": " + error.what() + ".";
  }
}

void Submission::take(const Entry& entry, const Trail& trail) {
  if (entry.kind == EntryKind::folder) return;
  try {
    if (entry.kind == EntryKind::unreadable) throw UnreadableInput("it cannot be opened");
    if (entry.kind == EntryKind::file) {
      take_file(entry, trail);
    } else if (entry.kind == EntryKind::escaping ||
               whereabouts(trail.path, rules_.assignment.course).place != Place::machinery) {
      not_followed_.add(trail.shown);
    }
  } catch (const UnreadableInput& error) {
    unreadable_.add(trail.shown + " (" + error.what() + ")");
  }
}

void Submission::take_file(const Entry& entry, const Trail& trail) {
  const Course& course = rules_.assignment.course;
  const std::string& name = trail.path.back();
  const auto [place, folder] = whereabouts(trail.path, course);
  const auto match = match_name(name, course.exercises);
  const auto picked = rules_.request.picked_files.find(trail.shown);
  Candidate candidate;
  candidate.place = place;
  candidate.picked = picked != rules_.request.picked_files.end();
  candidate.header = match && match->header;
  if (match) candidate.answer.exercise = match->exercise->name;
  for (const auto& [exercise, stub] : rules_.stubs) {
    if (candidate.picked && lower_case(exercise) == picked->second)
      candidate.answer.exercise = exercise;
  }
  const bool wanted = rules_.stubs.contains(candidate.answer.exercise);
  // Such as dot_final.hpp among the lessons, or a_101_9001_dot.hpp.
  const auto resembles = [&](const auto& stub) {
    return contains(lower_case(name), lower_case(stub.first));
  };
  const bool like_an_answer =
      wanted || std::any_of(rules_.stubs.begin(), rules_.stubs.end(), resembles);
  if (like_an_answer && trail.nesting > 0 && students_inside_.size() < 2 &&
      !is_litter(trail.path)) {
    if (const auto other = labelled_student(trail.path, course)) students_inside_.insert(*other);
  }

  if (is_litter(trail.path)) {
    litter_.add(trail.shown);
  } else if (wanted && (candidate.picked || place != Place::reference)) {
    take_candidate(entry, trail, std::move(candidate));
  } else if (archive_stem(name) && place < Place::machinery) {
    take_archive(entry, trail);
  } else if (place == Place::open && match) {
    unassigned_.add(trail.shown);
  } else if (place == Place::open || place == Place::aside ||
             (place == Place::lessons && !match && name.ends_with(".hpp") && like_an_answer)) {
    unused_.add(trail.shown);
  } else {
    if (wanted) references_.insert(candidate.answer.exercise);
    if (ignored_folders_.size() < max_listed_names) ignored_folders_.insert(folder);
  }
}

void Submission::take_archive(const Entry& entry, const Trail& trail) {
  const InputLimits& limits = rules_.assignment.input_limits;
  if (trail.nesting >= limits.nesting) {
    throw OversizedInput("it has archives more than " + std::to_string(limits.nesting) +
                         " deep (archive_nesting)");
  }
  std::optional<ScratchFolder> scratch;
  fs::path file = entry.on_disk;
  std::uint64_t size = entry.size;
  if (file.empty() && size <= limits.archive_bytes) {
    file = scratch.emplace().path() / "archive";
    size = std::max(size, spool_archive(entry, file, limits.archive_bytes));
  }
  if (size > limits.archive_bytes) {
    throw OversizedInput("it is larger than " + byte_size(limits.archive_bytes) + " (archive_mb)");
  }
  spend(0, size - entry.size);
  std::uint64_t counted_bytes = 0;
  walk_archive(file, limits.entries, [&](const Entry& inner) {
    // Headers and padding count too, since they can be inflated like content.
    const std::uint64_t padding = std::max(inner.offset, counted_bytes) - counted_bytes;
    spend(1, padding);
    spend(0, inner.size);
    counted_bytes += padding + inner.size;
    Trail deeper{trail.label, trail.path, trail.shown + "/" + join(inner.path, "/"),
                 trail.nesting + 1};
    deeper.path.insert(deeper.path.end(), inner.path.begin(), inner.path.end());
    take(inner, deeper);
  });
}

void Submission::spend(std::uint64_t entries, std::uint64_t bytes) {
  const InputLimits& limits = rules_.assignment.input_limits;
  entries_ += entries;
  if (entries_ > limits.entries) {
    throw OversizedInput("it has more than " + std::to_string(limits.entries) +
                         " entries (archive_entries)");
  }
  if (bytes > limits.expanded_bytes - expanded_bytes_) {
    throw OversizedInput("it unpacks to more than " + byte_size(limits.expanded_bytes) +
                         " (expanded_mb)");
  }
  expanded_bytes_ += bytes;
}

void Submission::take_candidate(const Entry& entry, const Trail& trail, Candidate candidate) {
  if (++candidate_count_ > max_candidates) {
    throw OversizedInput("more than " + counted(max_candidates, "file") +
                         " are named like answers");
  }
  Answer& answer = candidate.answer;
  answer.file = trail.shown;
  candidate.marked_late = trail.label.marked_late;
  candidate.handed_in = trail.label.handed_in;
  const std::uint64_t max_bytes = rules_.assignment.input_limits.answer_bytes;
  const std::string bytes = entry.size <= max_bytes ? entry.read(max_bytes) : "";
  if (std::max<std::uint64_t>(entry.size, bytes.size()) > max_bytes) {
    answer.problem = Status::over_limit;
    answer.message =
        "Refused " + trail.shown + ": it is larger than " + byte_size(max_bytes) + " (answer_mb).";
  } else {
    const DecodedText decoded = decode_text(bytes);
    answer.sha256 = sha256(bytes);
    answer.text_sha256 = decoded.text == bytes ? answer.sha256 : sha256(decoded.text);
    answer.untouched = trim(decoded.text) == rules_.stubs.at(answer.exercise);
    candidate.repairs = encoding_repairs(decoded);
    if (trim(decoded.text).empty()) {
      answer.problem = Status::not_submitted;
      answer.message = "The file is empty.";
    } else if (!rules_.request.answers_folder.empty()) {
      keep_answer(rules_.request.answers_folder, answer.text_sha256, decoded.text);
    }
  }
  if (trail.path != std::vector{answer.exercise + ".hpp"}) {
    candidate.repairs.insert(candidate.repairs.begin(), "took " + join(trail.path, "/") + ".");
  }
  candidates_[answer.exercise].push_back(std::move(candidate));
}

void Submission::write_notes() {
  const auto note = [](auto& notes, const std::string& heading, const NameList& names) {
    if (!names.empty()) notes.push_back(heading + names.text());
  };
  note(student_.attention, "Could not read ", unreadable_);
  note(student_.attention,
       "Did not follow or open (a link, a device, or .. in the path): ", not_followed_);
  note(student_.attention, "Not used, since no exercise has such a name: ", unused_);
  note(student_.attention, "Not used, since the exercise is not assigned: ", unassigned_);
  note(student_.repairs, "Ignored the operating system's litter: ", litter_);
  if (!ignored_folders_.empty()) {
    student_.repairs.push_back("Ignored the other files under " +
                               join({ignored_folders_.begin(), ignored_folders_.end()}, ", "));
  }
}

Student Submission::finish() {
  const auto without_answer = [&](const std::string& exercise, Status status, std::string why) {
    student_.answers.push_back({exercise, "", "", "", false, status, std::move(why)});
  };
  for (const auto& [exercise, stub] : rules_.stubs) {
    if (!refusal_.empty()) {
      without_answer(exercise, Status::over_limit, refusal_);
    } else if (students_inside_.size() > 1) {
      without_answer(exercise, Status::not_run,
                     "This archive holds the files of several students. If it is the class's "
                     "download, pass it as INPUT itself.");
    } else if (candidates_.contains(exercise)) {
      choose_answer(std::move(candidates_[exercise]), student_);
    } else if (!unreadable_.empty()) {
      without_answer(exercise, Status::not_run, "Could not read " + unreadable_.text());
    } else if (references_.contains(exercise)) {
      student_.attention.push_back(exercise + ": the only file of that name is in a copy of the " +
                                   "course's solutions or stubs, and does not count.");
    }
  }
  if (refusal_.empty()) write_notes();
  candidates_.clear();
  return std::move(student_);
}

}  // namespace dojo::grading
