#include <map>

#include "grading/reports/feedback.hpp"
#include "grading/reports/report.hpp"
#include "grading/support/output_file.hpp"
#include "grading/support/wording.hpp"

namespace dojo::grading {
namespace {

std::string xml_attribute(const std::string& name, const std::string& value) {
  return " " + name + "=\"" + escape_markup(value) + '"';
}

// The element that tells a test case's outcome; empty for a pass.
std::string outcome_element(const Result& result) {
  if (result.status == Status::passed) return "";
  if (result.status == Status::grader_error) return "error";
  const bool judged = result.status == Status::not_submitted || is_failure(result.status);
  return judged ? "failure" : "skipped";
}

// A suite for each student, and a case for each exercise.
class JUnitXml : public Report {
 public:
  JUnitXml(const ClassRecord& record, DraftFolder& out)
      : record_(record), file_(out.path() / "junit.xml") {
    file_.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" +
                xml_attribute("name", record.title.empty() ? "Kokkos Dojo" : record.title) + ">\n");
  }

  void add(const StudentGrade& grade) override {
    const Student& student = *grade.student;
    std::map<std::string, int> counts;
    std::string cases;
    for (const ExerciseGrade& part : grade.exercises) {
      const std::string element = outcome_element(part.result);
      ++counts[element];
      cases += "    <testcase" + xml_attribute("classname", student.id) +
               xml_attribute("name", part.result.exercise);
      if (element.empty()) {
        cases += "/>\n";
        continue;
      }
      cases += ">\n      <" + element;
      if (element != "skipped") cases += xml_attribute("type", to_string(part.result.status));
      cases += xml_attribute("message", first_line(part.result.message, 300)) + ">" +
               escape_markup(exercise_feedback(part, record_));
      cases += "</" + element + ">\n    </testcase>\n";
    }
    file_.write("  <testsuite" + xml_attribute("name", student.name_and_id()) +
                xml_attribute("tests", std::to_string(grade.exercises.size())) +
                xml_attribute("failures", std::to_string(counts["failure"])) +
                xml_attribute("errors", std::to_string(counts["error"])) +
                xml_attribute("skipped", std::to_string(counts["skipped"])) + ">\n" + cases +
                "  </testsuite>\n");
  }

  void finish(const Review& /*review*/) override {
    file_.write("</testsuites>\n");
    file_.commit();
  }

 private:
  const ClassRecord& record_;
  OutputFile file_;
};

}  // namespace

std::unique_ptr<Report> junit_report(const ClassRecord& record, DraftFolder& out) {
  return std::make_unique<JUnitXml>(record, out);
}

}  // namespace dojo::grading
