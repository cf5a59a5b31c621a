#include <nlohmann/json.hpp>

#include "classroom.hpp"
#include "grading/intake/entries.hpp"
#include "grading/reports/feedback.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/json.hpp"
#include "runner/support/sha256.hpp"

namespace dojo::grading::testing {
namespace {

using Reports = Classroom;

TEST_F(Reports, results_have_the_documented_shape_and_null_for_no_score) {
  write_items(run.input, {{"a/dot.hpp", "right"}, {"b/dot.hpp", "one"}, {"b/x/dot.hpp", "two"}});
  grade();
  const Json students = read_json_file(run.out / "results.json", 1).at("students");
  const Json& result = students.at(0).at("results").at(0);
  EXPECT_EQ(
      students[0].at("id").dump() + students[0].at("name").dump() + students[0].at("score").dump(),
      "\"a\"\"a\"10");
  EXPECT_EQ(result.at("status").dump() + result.at("max_score").dump(), "\"passed\"10");
  EXPECT_EQ(result.at("backends").at(0).at("checks").size(), 2U);
  EXPECT_TRUE(students.at(1).at("score").is_null());
  EXPECT_EQ(students[1].at("results").at(0).at("status").dump(), "\"ambiguous\"");
  EXPECT_THAT(output("junit.xml"),
              HasSubstr("name=\"b\" tests=\"1\" failures=\"0\" errors=\"0\" skipped=\"1\""));
}

TEST_F(Reports, the_audit_holds_hashes_seed_and_limits_and_feedback_no_seed) {
  run.assignment = assignment("exercises = 'dot'\nseed = 987654321\n[limits]\ncpu_seconds = 3");
  const std::string bytes = as_utf16("prints 987654321");
  write_items(run.input, {{"a/dot.hpp", bytes}});
  grade();
  const ClassRecord record = ClassRecord::load(run.out / "audit.json");
  EXPECT_EQ(record.seed, 987654321U);
  EXPECT_EQ(record.run_limits.cpu_seconds, 3);
  EXPECT_EQ(record.students.at(0).answers.at(0).sha256, sha256(bytes));
  EXPECT_EQ(record.runs.at(0).sandbox, "pretended");
  EXPECT_THAT(output("feedback/a.txt"),
              AllOf(HasSubstr("prints (secret)"), Not(HasSubstr("987654321"))));
}

TEST_F(Reports, names_and_output_stay_text) {
  const std::string name = "=1+1<img src=x onerror='a'>\"&\x1b[2J";
  write_items(run.input, {{name + "/dot.hpp", "<script>]]>\x01\xEF\xBF\xBF View<double*>"},
                          {name + "/<b>.txt", ""}});
  const std::string on_terminal = grade().text();
  for (const char* file : {"report.html", "junit.xml"}) {
    const std::string page = output(file);
    EXPECT_THAT(page, AllOf(HasSubstr("&lt;img src=x onerror=&#39;a&#39;&gt;&quot;&amp;"),
                            HasSubstr("View&lt;double*&gt;")));
    for (const char* raw : {"<img", "<script", "<b>.txt", "]]>", "\x1b", "\x01", "\xEF\xBF\xBF"}) {
      EXPECT_FALSE(contains(page, raw)) << file << " holds " << raw;
    }
  }
  EXPECT_THAT(output("grades.csv"), HasSubstr("\n\"'=1+1<img"));
  EXPECT_FALSE(contains(on_terminal, "\x1b"));
}

TEST(Spreadsheets, see_no_formula_and_keep_numbers) {
  EXPECT_EQ(csv_line({"=a", "+a", "-a", " @a", "\t=a", "a;=b", "-1.5", "-", "a\"b"}),
            "'=a,'+a,'-a,' @a,\"'\t=a\",\"a;=b\",-1.5,-,\"a\"\"b\"\n");
}

TEST(FeedbackFiles, have_safe_and_distinct_names) {
  EXPECT_EQ(feedback_file_name("a.b-1_c"), "a.b-1_c.txt");
  std::set<std::string> names;
  for (const std::string& id :
       Texts{"a", "A", "a b", "a_b", "../a", "-rf", "é", "è", std::string(300, 'a')}) {
    const std::string name = feedback_file_name(id);
    EXPECT_TRUE(names.insert(lower_case(name)).second) << id;
    EXPECT_TRUE(!contains(name, "/") && name[0] != '.' && name[0] != '-' && name.size() < 100)
        << id;
  }
}

TEST_F(Reports, the_page_ranks_mistakes_by_how_many_made_them) {
  write_items(run.input, {{"a/dot.hpp", "broken"},
                          {"b/dot.hpp", "race b"},
                          {"c/dot.hpp", "race c"},
                          {"d/dot.hpp", "stub"},
                          {"e/dot.hpp", "right"}});
  grade();
  const std::string page = output("report.html");
  EXPECT_THAT(
      page, AllOf(HasSubstr("<b>1</b> Handed in the untouched stub"), HasSubstr("4 did not pass")));
  EXPECT_LT(page.find("<b>2</b> Fake fault: race"), page.find("<b>1</b> Does not compile"));
}

TEST_F(Reports, moodle_gets_a_zip_of_feedback_under_its_own_folder_names) {
  write_items(run.input, {{"É_7_assignsubmission_file_/dot.hpp", "right"}});
  grade();
  Texts found;
  walk_archive(run.out / "feedback.zip", 10, [&](const Entry& entry) {
    found.insert(found.end(), {join(entry.path, "/"), entry.read(mebibyte)});
  });
  EXPECT_EQ(found, (Texts{"É_7_assignsubmission_file_/feedback.txt", output("feedback/7.txt")}));
}

TEST(ScoreText, rounds_as_a_person_would) {
  EXPECT_EQ(score_text(1.005), "1.01");
  EXPECT_EQ(score_text(20.0 / 3), "6.67");
  EXPECT_EQ(score_text(0.1 + 0.2), "0.3");
  EXPECT_EQ(score_text(std::nullopt), "");
}

}  // namespace
}  // namespace dojo::grading::testing
