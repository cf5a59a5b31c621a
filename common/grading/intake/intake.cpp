#include "grading/intake/intake.hpp"

#include <algorithm>

#include "grading/intake/submission.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

constexpr std::uint64_t max_download_entries = 1000000;

void walk_download(const IntakeRequest& request, const EntryVisitor& visit) {
  const std::string input = request.input.string();
  try {
    if (fs::is_directory(request.input)) {
      walk_folder(request.input, request.skipped, visit);
    } else if (fs::is_regular_file(request.input)) {
      walk_archive(request.input, max_download_entries, visit);
    } else {
      throw UserError("There is no folder or archive " + input + ".");
    }
  } catch (const UnreadableInput& error) {
    throw UserError("Cannot read " + input + ": " + error.what() +
                    ". It must be a folder, or a whole zip, tar, 7z or rar archive. If the "
                    "download was cut short, fetch it again.");
  } catch (const OversizedInput&) {
    throw UserError(input + " has too many entries. Unpack it, and grade the folder.");
  }
}

std::map<std::string, std::string> wanted_stubs(const Assignment& assignment) {
  std::map<std::string, std::string> stubs;
  const auto& names = assignment.exercises;
  for (const Exercise& exercise : assignment.course.exercises) {
    if (!names.empty() && std::count(names.begin(), names.end(), exercise.name) == 0) continue;
    stubs[exercise.name] = trim(decode_text(try_read_file(exercise.stub_file()).value_or("")).text);
  }
  return stubs;
}

// What the line "Name: Student A (user)" of Blackboard's receipt says.
struct Receipt {
  std::string name;
  std::string user;
};

std::optional<Receipt> read_receipt(const Entry& entry) {
  constexpr std::string_view heading = "Name: ";
  try {
    const std::string line = first_line(decode_text(entry.read(1000)).text, 300);
    const auto user = line.rfind(" (");
    if (!line.starts_with(heading) || user == std::string::npos || user < heading.size() ||
        !line.ends_with(')')) {
      return std::nullopt;
    }
    return Receipt{one_line(line.substr(heading.size(), user - heading.size())),
                   line.substr(user + 2, line.size() - user - 3)};
  } catch (const UnreadableInput&) {
    return std::nullopt;
  }
}

// Sorts the entries of a download by student.
class Sorter {
 public:
  Sorter(const IntakeRules& rules, Layout layout) : rules_(rules), layout_(std::move(layout)) {}

  void add(const Entry& entry) {
    auto owned = layout_.owner(entry, rules_.request.known_ids);
    const bool leaves_owner = owned && entry.kind == EntryKind::escaping &&
                              layout_.platform != Platform::single &&
                              !submissions_.contains(owned->label.id);
    if (!owned || leaves_owner) {
      add_stray(entry);
      return;
    }
    const Label& label = owned->label;
    Submission& submission = submissions_.try_emplace(label.id, rules_, label).first->second;
    if (!label.receipt || entry.kind != EntryKind::file) {
      submission.add(entry, *owned);
    } else if (const auto receipt = read_receipt(entry)) {
      // The receipt knows best where a user name with underscores begins.
      if (contains(entry.path.back(), "_" + receipt->user + "_attempt_")) {
        receipts_[label.id] = *receipt;
      }
    }
  }

  Intake finish() {
    intake_.platform = layout_.platform;
    for (auto& [id, submission] : submissions_) {
      Student student = submission.finish();
      if (const auto receipt = receipts_.find(id); receipt != receipts_.end()) {
        student.name = receipt->second.name;
        if (!submissions_.contains(receipt->second.user)) student.id = receipt->second.user;
      }
      intake_.students.push_back(std::move(student));
    }
    std::sort(intake_.students.begin(), intake_.students.end(), comes_before);
    if (!layout_.wrapper.empty()) {
      intake_.repairs.push_back("Found the class inside " + join(layout_.wrapper, "/") + "/");
    }
    if (!litter_.empty()) intake_.repairs.push_back("Ignored " + litter_.text());
    return std::move(intake_);
  }

 private:
  void add_stray(const Entry& entry) {
    if (entry.kind == EntryKind::folder) return;
    const std::string path = join(entry.path, "/");
    const bool index = layout_.platform == Platform::brightspace && path.ends_with("index.html");
    const bool hidden = path.starts_with('.') && entry.kind != EntryKind::escaping;
    if (is_litter(entry.path) || index || hidden) {
      litter_.add(path);
    } else if (entry.kind == EntryKind::file) {
      intake_.attention.push_back(path + " belongs to no student, and was not graded.");
    } else {
      intake_.attention.push_back(path +
                                  " was not followed (a link, a device, or .. in the path).");
    }
  }

  const IntakeRules& rules_;
  Layout layout_;
  std::map<std::string, Submission> submissions_;
  std::map<std::string, Receipt> receipts_;
  NameList litter_;
  Intake intake_;
};

}  // namespace

Intake take_in(const IntakeRequest& request, const Assignment& assignment) {
  const DownloadWalk walk = [&](const EntryVisitor& visit) { walk_download(request, visit); };
  const IntakeRules rules{request, assignment, wanted_stubs(assignment)};
  const Layout layout = Layout::detect(walk, assignment.course, request.platform);
  Sorter sorter(rules, layout);
  // A lone student who handed in nothing is still a student.
  if (layout.platform == Platform::single) sorter.add({{"."}, EntryKind::folder, 0, 0, {}, {}});
  walk([&](const Entry& entry) { sorter.add(entry); });
  Intake intake = sorter.finish();
  if (intake.students.empty()) {
    throw UserError(
        request.input.string() + " holds no submission" +
        (intake.attention.empty() ? "." : ": " + intake.attention.front()) +
        "\nIt must be a download from Canvas, Moodle, Blackboard or Brightspace, or hold a folder "
        "or archive for each student. For one student's files, add --platform single.");
  }
  return intake;
}

std::vector<std::string> exercises_worked_on(const Intake& intake, const Course& course) {
  std::set<std::string> worked_on;
  std::set<std::string> handed_in;
  for (const Student& student : intake.students) {
    for (const Answer& answer : student.answers) {
      const bool ambiguous = answer.problem == Status::ambiguous;
      if (ambiguous || !answer.file.empty()) handed_in.insert(answer.exercise);
      if (ambiguous || (!answer.problem && !answer.untouched)) worked_on.insert(answer.exercise);
    }
  }
  std::vector<std::string> names;
  for (const Exercise& exercise : course.exercises) {
    if ((worked_on.empty() ? handed_in : worked_on).contains(exercise.name)) {
      names.push_back(exercise.name);
    }
  }
  return names;
}

void keep_answer(const fs::path& answers_folder, const std::string& text_sha256,
                 const std::string& text) {
  const fs::path file = answer_file(answers_folder, text_sha256);
  if (try_read_file(file) != text) write_file_atomically(file, text);
}

}  // namespace dojo::grading
