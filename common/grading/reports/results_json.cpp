#include <nlohmann/json.hpp>

#include "grading/reports/feedback.hpp"
#include "grading/reports/report.hpp"
#include "grading/support/output_file.hpp"
#include "grading/support/wording.hpp"
#include "runner/verdict/verdict_json.hpp"

namespace dojo::grading {
namespace {

Json score_json(std::optional<double> score) {
  return score ? json_number(round_score(*score)) : Json();
}

Json exercise_json(const ExerciseGrade& grade, const ClassRecord& record) {
  Json json = grade.result;
  json["score"] = score_json(grade.result.score);
  json["max_score"] = score_json(grade.result.max_score);
  json["submitted_file"] = grade.answer.file;
  json["sha256"] = grade.answer.sha256;
  json["feedback"] = exercise_feedback(grade, record);
  if (grade.hidden) json["hidden_backends"] = grade.hidden->backends;
  if (grade.manual) {
    json["automatic_score"] = score_json(grade.automatic_score);
    json["override_reason"] = grade.manual->reason;
  }
  return json;
}

class ResultsJson : public Report {
 public:
  ResultsJson(const ClassRecord& record, DraftFolder& out)
      : record_(record), file_(out.path() / "results.json") {
    file_.write("{\n\"schema\": 1,\n\"students\": [\n");
  }

  void add(const StudentGrade& grade) override {
    const Student& student = *grade.student;
    Json json;
    json["id"] = student.id;
    json["name"] = student.name;
    json["score"] = score_json(grade.score);
    json["max_score"] = score_json(grade.max_score);
    json["earned"] = score_json(grade.earned);
    json["days_late"] = grade.days_late;
    json["penalty_percent"] = score_json(grade.penalty_percent);
    if (grade.manual) json["override_reason"] = grade.manual->reason;
    json["feedback_file"] = "feedback/" + feedback_file_name(student.id);
    json["repairs"] = student.repairs;
    json["attention"] = student.attention;
    Json& results = json["results"] = Json::array();
    for (const ExerciseGrade& part : grade.exercises) {
      results.push_back(exercise_json(part, record_));
    }
    file_.write(std::exchange(separator_, ","));
    file_.write(dump_json(json));
  }

  void finish(const Review& review) override {
    Json decisions = Json::array();
    for (const OpenQuestion& question : review.questions) {
      Json choices = Json::array();
      for (const auto& [instruction, line] : question.remedies) {
        choices.push_back({{"instruction", instruction}, {"line", line}});
      }
      decisions.push_back({{"id", question.id}, {"why", question.why}, {"choices", choices}});
    }
    file_.write("],\n\"decisions\": " + dump_json(decisions) +
                ",\n\"attention\": " + dump_json(review.attention()) + "}\n");
    file_.commit();
  }

 private:
  const ClassRecord& record_;
  OutputFile file_;
  const char* separator_ = "";
};

}  // namespace

std::unique_ptr<Report> results_report(const ClassRecord& record, DraftFolder& out) {
  return std::make_unique<ResultsJson>(record, out);
}

}  // namespace dojo::grading
