#include "grading/reports/report.hpp"
#include "grading/support/csv.hpp"
#include "grading/support/output_file.hpp"
#include "grading/support/wording.hpp"

namespace dojo::grading {
namespace {

class GradesCsv : public Report {
 public:
  GradesCsv(const ClassRecord& record, DraftFolder& out) : file_(out.path() / "grades.csv") {
    std::vector<std::string> headings{"id", "name", "score", "max_score"};
    for (const GradedExercise& exercise : record.exercises) headings.push_back(exercise.name);
    headings.insert(headings.end(), {"days_late", "penalty_percent", "note"});
    file_.write(csv_line(headings));
  }

  void add(const StudentGrade& grade) override {
    std::vector<std::string> cells{grade.student->id, grade.student->name, score_text(grade.score),
                                   score_text(grade.max_score)};
    std::vector<std::string> notes;
    if (grade.manual) notes.emplace_back("override");
    for (const ExerciseGrade& part : grade.exercises) {
      const Result& result = part.result;
      cells.push_back(score_text(result.score));
      if (part.manual || result.status != Status::passed) {
        notes.push_back(result.exercise + " " +
                        (part.manual ? "override" : to_string(result.status)));
      }
    }
    if (!grade.score && grade.earned) notes.emplace_back("needs a decision");
    cells.insert(cells.end(), {std::to_string(grade.days_late), score_text(grade.penalty_percent),
                               join(notes, ", ")});
    file_.write(csv_line(cells));
  }

  void finish(const Review& /*review*/) override { file_.commit(); }

 private:
  OutputFile file_;
};

}  // namespace

std::unique_ptr<Report> grades_report(const ClassRecord& record, DraftFolder& out) {
  return std::make_unique<GradesCsv>(record, out);
}

}  // namespace dojo::grading
