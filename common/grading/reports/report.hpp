/// @file
/// The files that a class run leaves. Each sees one student at a time, so none holds the class.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "grading/record/grades.hpp"
#include "grading/reports/review.hpp"
#include "grading/support/draft_folder.hpp"

namespace dojo::grading {

/// One output of a class run.
class Report {
 public:
  Report() = default;
  virtual ~Report() = default;
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;

  /// Takes the next student's grade.
  virtual void add(const StudentGrade& grade) = 0;
  /// Completes the output.
  virtual void finish(const Review& review) = 0;
};

/// `results.json` in @p out.
std::unique_ptr<Report> results_report(const ClassRecord& record, DraftFolder& out);
/// `grades.csv` in @p out.
std::unique_ptr<Report> grades_report(const ClassRecord& record, DraftFolder& out);
/// `junit.xml` in @p out.
std::unique_ptr<Report> junit_report(const ClassRecord& record, DraftFolder& out);
/// `report.html` in @p out.
std::unique_ptr<Report> class_page_report(const ClassRecord& record, DraftFolder& out);
/// `feedback/` in @p out, and for a download from Moodle `feedback.zip`.
std::unique_ptr<Report> feedback_report(const ClassRecord& record, DraftFolder& out);

}  // namespace dojo::grading
