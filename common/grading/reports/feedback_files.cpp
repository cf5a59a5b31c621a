#include <archive.h>
#include <archive_entry.h>

#include <ctime>

#include "grading/intake/platform.hpp"
#include "grading/reports/feedback.hpp"
#include "grading/reports/report.hpp"
#include "grading/support/output_file.hpp"
#include "grading/support/utf8_locale.hpp"
#include "runner/support/error.hpp"

namespace dojo::grading {
namespace {

// Moodle hands each file of this zip to the student whose folder it is in.
class FeedbackZip {
 public:
  explicit FeedbackZip(const fs::path& path) : file_(path) {
    const Utf8Locale locale;
    require(archive_write_set_format_zip(writer_.get()));
    require(archive_write_set_bytes_in_last_block(writer_.get(), 1));
    require(archive_write_open_FILE(writer_.get(), file_.stream()));
  }

  void add(const std::string& name, const std::string& text) {
    const Utf8Locale locale;
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(text));
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    require(archive_write_header(writer_.get(), entry.get()));
    require(archive_write_data(writer_.get(), text.data(), text.size()));
  }

  void commit() {
    require(archive_write_close(writer_.get()));
    file_.commit();
  }

 private:
  void require(la_ssize_t status) {
    if (status >= ARCHIVE_WARN) return;
    const char* cause = archive_error_string(writer_.get());
    throw UserError(std::string("Cannot write feedback.zip: ") + (cause != nullptr ? cause : ""));
  }

  OutputFile file_;
  std::unique_ptr<archive, int (*)(archive*)> writer_{archive_write_new(), archive_write_free};
};

class FeedbackFiles : public Report {
 public:
  FeedbackFiles(const ClassRecord& record, const fs::path& out)
      : record_(record), folder_(out / "feedback") {
    fs::create_directories(folder_);
    if (record.platform == platform_name(Platform::moodle)) zip_.emplace(out / "feedback.zip");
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
  std::optional<FeedbackZip> zip_;
};

}  // namespace

std::unique_ptr<Report> feedback_report(const ClassRecord& record, const fs::path& out) {
  return std::make_unique<FeedbackFiles>(record, out);
}

}  // namespace dojo::grading
