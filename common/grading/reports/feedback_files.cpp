#include <ctime>

#include "grading/intake/platform.hpp"
#include "grading/reports/feedback.hpp"
#include "grading/reports/report.hpp"
#include "grading/support/zip_writer.hpp"

namespace dojo::grading {
namespace {

class FeedbackFiles : public Report {
 public:
  FeedbackFiles(const ClassRecord& record, const fs::path& out)
      : record_(record), folder_(out / "feedback") {
    fs::create_directories(folder_);
    if (record.platform == platform_name(Platform::moodle)) {
      zip_.emplace(out / "feedback.zip", std::time(nullptr));
    }
  }

  void add(const StudentGrade& grade) override {
    const std::string text = student_feedback(grade, record_);
    const fs::path file = folder_ / feedback_file_name(grade.student->id);
    // The next run mends a file that was cut short, so none needs to wait for the disk.
    if (try_read_file(file) != text) write_file(file, text);
    if (zip_) zip_->add(grade.student->moodle_folder + "/feedback.txt", text);
  }

  void finish(const std::vector<std::string>& /*attention*/) override {
    if (zip_) zip_->commit();
  }

 private:
  const ClassRecord& record_;
  fs::path folder_;
  std::optional<ZipWriter> zip_;  // Moodle hands each file to the student whose folder it is in.
};

}  // namespace

std::unique_ptr<Report> feedback_report(const ClassRecord& record, const fs::path& out) {
  return std::make_unique<FeedbackFiles>(record, out);
}

}  // namespace dojo::grading
