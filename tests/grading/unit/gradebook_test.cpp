#include "classroom.hpp"

namespace dojo::grading::testing {
namespace {

constexpr const char* canvas_export =
    "Student,ID,SIS Login ID,Section,Quiz (1),Work (2),Current Score\n"
    ",,,,,Manual Posting,\n"
    "    Points Possible,,,,5.00,10.00,(read only)\n"
    "\"É, Student\",7,a,S,4.50,,90.00\n"
    "Student B,8,b,S,EX,3.00,\n";
constexpr const char* canvas_import =
    "Student,ID,SIS Login ID,Section,Work (2)\n"
    "    Points Possible,,,,10\n"
    "\"É, Student\",7,a,S,7.5\n"
    "Student B,8,b,S,0\n";

class Gradebooks : public Classroom {
 protected:
  FilledGradebook fill(const std::string& bytes, Platform source = Platform::canvas) {
    options.file = root / "export.csv";
    write_file(options.file, bytes);
    const Gradebook book = Gradebook::load(options, title);
    book.check_source(source);
    return book.fill(marks, 10, source, {});
  }

  std::string problem(const std::string& bytes) {
    return error_of([&] { fill(bytes); });
  }

  GradebookOptions options;
  std::string title = "work";
  std::vector<Mark> marks{{"7", "A", 7.5, "a < b", {}, {}}, {"8", "B", 0, "none", {3}, {}}};
};

TEST_F(Gradebooks, canvas_gets_back_identities_and_one_column_stored_as_it_came) {
  using Saving = std::string (*)(const std::string&);
  for (const Saving save : std::initializer_list<Saving>{
           [](const std::string& text) { return text; }, as_utf16,
           [](const std::string& text) { return "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n"); },
           [](const std::string& text) { return replace_all(text, ",", "\t"); },
           [](const std::string& text) { return replace_all(text, ",", ";"); },
           [](const std::string& text) {
             return replace_all(replace_all(text, ",", ";"), ".", ",");
           }}) {
    const FilledGradebook filled = fill(save(canvas_export));
    EXPECT_EQ(filled.bytes, save(canvas_import));
    EXPECT_THAT(filled.attention, IsEmpty());
  }
}

TEST_F(Gradebooks, what_a_spreadsheet_adds_makes_no_difference) {
  const std::string clean = canvas_export;
  for (const std::string& text :
       Texts{"sep=,\n" + clean, "Grades of spring\n\n" + clean,
             replace_all(clean, "\n", ",,\n,,,\n\n"),
             replace_all(clean, "Student,ID,SIS Login ID", "STUDENT, id ,sis login id"),
             replace_all(clean, "    Points Possible", "points possible"),
             replace_all(clean, ",7,", ", 7.0 ,"), replace_all(clean, "10.00", "1.0E+01"),
             replace_all(clean, "10.00", "\"10\""), clean.substr(0, clean.size() - 2)}) {
    EXPECT_EQ(fill(text).bytes, canvas_import) << text;
  }
}

TEST_F(Gradebooks, canvas_gets_its_columns_back_in_its_own_order) {
  EXPECT_EQ(fill("Work (2),Section,SIS Login ID,ID,Student\n10.00,,,,Points Possible\n"
                 ",S,a,7,\"É, Student\"\n,S,b,8,Student B\n")
                .bytes,
            canvas_import);
}

TEST_F(Gradebooks, a_row_that_was_not_graded_is_left_out_and_reported) {
  marks = {
      {"7", "A", std::nullopt, "", {}, {}}, {"9", "C", 1, "", {}, {}}, {"10", "D", 1, "", {}, {}}};
  const FilledGradebook filled = fill(std::string(canvas_export) + "Student C,9,c,S,,EX,\n");
  EXPECT_EQ(filled.rows, 0U);
  EXPECT_THAT(filled.bytes, Not(HasSubstr(",S,")));
  EXPECT_EQ(filled.attention,
            (Texts{"Gradebook line 5 (Student B, 8) matches no submission, is marked 3.00, and was "
                   "left out.",
                   "Gradebook line 6 (Student C, 9) is marked EX, and was left out.",
                   "The submission of D (10) matches no row of the gradebook."}));
}

TEST_F(Gradebooks, scores_are_scaled_to_its_points) {
  const FilledGradebook filled = fill(replace_all(canvas_export, "10.00", "\"1,000.00\""));
  EXPECT_THAT(filled.bytes, AllOf(HasSubstr(",,1000\n"), HasSubstr("7,a,S,750\n")));
  EXPECT_THAT(filled.attention, Contains(HasSubstr("scaled")));
}

TEST_F(Gradebooks, folders_join_by_whichever_id_they_are_named_after) {
  marks = {{"A", "A", 7.5, "", {}, {}}, {"b", "B", 0, "", {3}, {}}};
  EXPECT_EQ(fill(canvas_export, Platform::folders).bytes, canvas_import);
  EXPECT_EQ(fill(canvas_export, Platform::canvas).rows, 0U);
  EXPECT_THAT(error_of([&] { fill(canvas_export, Platform::moodle); }), HasSubstr("nothing to do"));
}

TEST_F(Gradebooks, what_cannot_be_read_for_certain_is_named) {
  const std::string clean = canvas_export;
  EXPECT_THAT(problem(replace_all(clean, "É", "\xC9")), HasSubstr("csv:4: this line is not text"));
  EXPECT_THAT(problem(""), HasSubstr("empty"));
  EXPECT_THAT(problem(archive_of({{"sheet.xml", ""}})), HasSubstr("Save it as CSV"));
  EXPECT_THAT(problem("Name,Mark\nA,1\n"),
              AllOf(HasSubstr("no header row"), HasSubstr("Name,Mark")));
  EXPECT_THAT(problem(clean + "\"Student C,9\n"), HasSubstr("export.csv:6: a quotation mark"));
  EXPECT_THAT(problem(clean + "C,9,c,S,1,5,2,5\n"), HasSubstr("export.csv:6: this row has more"));
  EXPECT_THAT(problem(replace_all(clean, "10.00", "\"1,000\"")),
              HasSubstr("csv:3: \"1,000\" can be read in two"));
  EXPECT_THAT(problem(replace_all(clean, "10.00", "ten")), HasSubstr("not a number"));
  EXPECT_THAT(problem(replace_all(clean, ",7,", ",1.2E+11,")), HasSubstr("csv:4: a spreadsheet"));
  EXPECT_THAT(problem("Student,ID,Quiz (1)\nA,7,5\n"), HasSubstr("no column is called \"work\""));
  EXPECT_THAT(fill("Student,ID,Quiz (1)\nA,7,\n").attention, Contains(HasSubstr("the only")));
  EXPECT_THAT(problem("Identifier,Grade,Maximum Grade\nParticipant 7,,\n"),
              HasSubstr("csv:2: the maximum"));
  title = "";
  EXPECT_THAT(problem(clean), HasSubstr("--grade-column from \"Quiz (1)\", \"Work (2)\""));
  options.grade_column = "Work";
  EXPECT_EQ(fill(clean).bytes, canvas_import);
}

TEST_F(Gradebooks, moodle_keeps_its_columns_and_a_persons_comment) {
  const std::string header =
      "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n";
  const std::string filled =
      fill(header + "Participant 7,\"=A\\\"\"x\",,100.00,-,Well done. Kokkos Dojo: old\n" +
               "Participant 8,\"B, b\\\",,100.00,-,\nParticipant 9,C,5.00,100.00,-,\n",
           Platform::moodle)
          .bytes;
  EXPECT_EQ(filled,
            header +
                "Participant 7,\"'=A\\ \"\"x\",75,100.00,-,\"Well done. Kokkos Dojo: a &lt; b\"\n" +
                "Participant 8,\"B, b\\ \",0,100.00,-,Kokkos Dojo: none\n");
}

TEST_F(Gradebooks, translated_columns_can_be_named) {
  const std::string text = "Kennung:Bewertung:Bestwertung\nTeilnehmer/in7::10,00\n";
  EXPECT_THAT(problem(text), HasSubstr("--id-column"));
  options.id_column = "kennung";
  EXPECT_THAT(problem(text), HasSubstr("--grade-column from \"Kennung\", \"Bewertung\""));
  options.grade_column = "Bewertung";
  options.maximum_column = "Bestwertung";
  EXPECT_EQ(fill(text, Platform::moodle).bytes,
            "Kennung:Bewertung:Bestwertung\nTeilnehmer/in7:7,5:10,00\n");
}

}  // namespace
}  // namespace dojo::grading::testing
