/// @file
/// The files that a class run leaves. Each sees one student at a time, so none holds the class.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "grading/record/grades.hpp"

namespace dojo::grading {

/// One output of a class run. It replaces its file only in finish().
class Report {
 public:
  Report() = default;
  virtual ~Report() = default;
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;

  /// Takes the next student's grade.
  virtual void add(const StudentGrade& grade) = 0;
  /// Completes the output. @p attention is all that a person should look at.
  virtual void finish(const std::vector<std::string>& attention) = 0;
};

/// `results.json` in @p out.
std::unique_ptr<Report> results_report(const ClassRecord& record, const fs::path& out);
/// `grades.csv` in @p out.
std::unique_ptr<Report> grades_report(const ClassRecord& record, const fs::path& out);
/// `junit.xml` in @p out.
std::unique_ptr<Report> junit_report(const ClassRecord& record, const fs::path& out);
/// `report.html` in @p out.
std::unique_ptr<Report> class_page_report(const ClassRecord& record, const fs::path& out);
/// `feedback/` in @p out, and for a download from Moodle `feedback.zip`.
std::unique_ptr<Report> feedback_report(const ClassRecord& record, const fs::path& out);

}  // namespace dojo::grading
