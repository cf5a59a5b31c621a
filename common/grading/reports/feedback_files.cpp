#include <ctime>
#include <set>

#include "grading/intake/platform.hpp"
#include "grading/reports/feedback.hpp"
#include "grading/reports/report.hpp"
#include "grading/support/zip_writer.hpp"

namespace dojo::grading {
namespace {

// The instructor may keep files of their own beside ours.
bool is_feedback(const fs::path& file) {
  const auto lines = split_lines(try_read_file(file).value_or(""));
  return file.extension() == ".txt" && lines.size() > 2 && lines[2].starts_with("Score: ");
}

class FeedbackFiles : public Report {
 public:
  FeedbackFiles(const ClassRecord& record, DraftFolder& out) : record_(record), out_(out) {
    if (record.platform == platform_name(Platform::moodle)) {
      zip_.emplace(out.path() / "feedback.zip", std::time(nullptr));
    }
  }

  void add(const StudentGrade& grade) override {
    const std::string text = student_feedback(grade, record_);
    const fs::path name = "feedback/" + feedback_file_name(grade.student->id);
    names_.insert(name);
    if (try_read_file(out_.target() / name) != text) write_file(out_.path() / name, text);
    const std::string& folder = grade.student->moodle_folder;
    if (zip_ && !folder.empty()) zip_->add(folder + "/feedback.txt", text);
  }

  void finish(const Review& /*review*/) override {
    if (zip_) zip_->commit();
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(out_.target() / "feedback", absent)) {
      const fs::path name = "feedback" / entry.path().filename();
      if (!names_.contains(name) && is_feedback(entry.path())) out_.withdraw(name);
    }
  }

 private:
  const ClassRecord& record_;
  DraftFolder& out_;
  std::set<fs::path> names_;
  std::optional<ZipWriter> zip_;  // Moodle hands each file to the student whose folder it is in.
};

}  // namespace

std::unique_ptr<Report> feedback_report(const ClassRecord& record, DraftFolder& out) {
  return std::make_unique<FeedbackFiles>(record, out);
}

}  // namespace dojo::grading
