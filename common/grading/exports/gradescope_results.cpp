#include <nlohmann/json.hpp>

#include "grading/exports/gradescope.hpp"
#include "runner/support/json.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

/// The one student in the `results.json` of @p run; null if there is none to be read.
Json graded_student(const fs::path& run) {
  const Json results =
      Json::parse(try_read_file(run / "results.json").value_or(""), nullptr, false);
  const Json::json_pointer student("/students/0");
  return results.is_object() && results.contains(student / "results" / 0) ? results[student]
                                                                          : Json();
}

Json gradescope_test(const std::string& exercise, std::size_t number, const fs::path& runs) {
  Json test{{"name", exercise},        {"number", std::to_string(number)},
            {"status", "failed"},      {"output_format", "text"},
            {"visibility", "visible"}, {"output", "NOT GRADED: the autograder did not finish."}};
  const Json student = graded_student(runs / exercise);
  if (student.is_null()) {
    if (fs::exists(runs / (exercise + ".out_of_time")))
      test["output"] =
          "NOT GRADED: the autograder ran out of time. Is there a loop that never ends?";
    return test;
  }

  const Json& result = student["results"][0];
  std::string output = result.value("feedback", "");
  for (const char* list : {"attention", "repairs"}) {
    for (const Json& remark : student.value(list, Json::array())) {
      output += "\n" + remark.get<std::string>();
    }
  }
  if (result.value("score", Json()).is_number()) {
    test["score"] = result["score"];
    test["max_score"] = result["max_score"];
    if (result["status"] == "passed") test["status"] = "passed";
  } else {
    output = "NOT GRADED\n" + output;
  }
  test["output"] = trim(output);
  return test;
}

}  // namespace

std::string gradescope_results(const fs::path& runs, const std::vector<std::string>& exercises,
                               unsigned seconds) {
  Json tests = Json::array();
  double score = 0;
  std::vector<std::string> not_graded;
  for (const std::string& exercise : exercises) {
    tests.push_back(gradescope_test(exercise, tests.size() + 1, runs));
    score += tests.back().value("score", 0.0);
    if (!tests.back().contains("score")) not_graded.push_back(exercise);
  }
  const std::string output =
      not_graded.empty()
          ? "Graded by Kokkos Dojo. `./dojo check` runs the public checks on your own machine."
          : "There is no score, because these were NOT GRADED: " + join(not_graded, ", ") +
                ". Read why below, then submit again or ask your instructor.";
  Json results{{"execution_time", seconds},     {"output", output},
               {"output_format", "text"},       {"visibility", "visible"},
               {"stdout_visibility", "hidden"}, {"tests", tests}};
  // Gradescope would record a partial sum as the grade.
  if (not_graded.empty()) results["score"] = json_number(score);
  return dump_json(results);
}

}  // namespace dojo::grading
