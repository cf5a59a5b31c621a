#include <sys/stat.h>

#include "classroom.hpp"

namespace dojo::grading::testing {
namespace {

class Submissions : public Classroom {
 protected:
  // Hands `items` in as one student's archive, beside a classmate who must come to no harm.
  Student hand_in(const std::vector<Item>& items, const std::string& form = ".zip") {
    return hand_in_bytes(archive_of(items, form), form);
  }

  Student hand_in_bytes(const std::string& bytes, const std::string& form = ".zip") {
    const Intake intake = intake_of_zip({{"a" + form, bytes}, {"b/dot.hpp", "classmate"}});
    EXPECT_EQ(taken(intake.students.at(1)), "classmate");
    return intake.students.at(0);
  }

  InputLimits& limits = run.assignment.input_limits;
};

TEST_F(Submissions, a_renamed_file_is_found_and_the_repair_logged) {
  for (const std::string name :
       {"dot (1).hpp", "dot(12).hpp", "Dot.HPP", "dot.hpp.txt", "dot-2.hpp", "dot.hpp-1.txt",
        "dot-0f8fad5b-d9cb-469f-a165-70867728950e.hpp", "dot (1)-1.hpp", "dot - Copy.hpp",
        "dot copy 2.hpp", "Copy of dot.hpp", "dot.hpp.hpp", "dot.h", "work/dot.hpp"}) {
    const Student student = hand_in({{name, "mine"}});
    EXPECT_EQ(taken(student), "mine") << name;
    EXPECT_THAT(student.repairs, Contains(HasSubstr(name)));
  }
}

TEST_F(Submissions, another_name_is_listed_and_not_guessed_at) {
  for (const std::string name :
       {"dot", "dot.pdf", "dot2.hpp", "my_dot.hpp", "axpy.hpp", "lessons/01_one/dot_final.hpp"}) {
    const Student student = hand_in({{name, "mine"}});
    EXPECT_EQ(taken(student), "nothing") << name;
    EXPECT_THAT(student.attention, Contains(HasSubstr(name)));
  }
}

TEST_F(Submissions, every_encoding_gives_the_same_text) {
  const std::string text = "// é\nmine\n";
  for (const std::string& bytes :
       Texts{"\xEF\xBB\xBF" + text, as_utf16(text), "// é\r\nmine\r\n"}) {
    const Student student = hand_in({{"dot.hpp", bytes}});
    EXPECT_EQ(taken(student), text);
    EXPECT_GE(student.repairs.size(), 2U);
  }
}

TEST_F(Submissions, of_a_whole_course_only_the_students_own_file_counts) {
  std::vector<Item> items{{"c/solutions/01_one/dot.hpp", "reference"},
                          {"c/tests/stubs/01_one/dot.hpp", "old stub"},
                          {"c/build/backup/dot.hpp", "older"},
                          {"c/build/kokkos.tar.gz", "not opened"},
                          {"c/build/lib.so", "lib.so.1", true},
                          {"c/lessons/01_one/axpy.hpp", "stub"},
                          {"c/lessons/01_one/._dot.hpp", "twin"},
                          {"__MACOSX/c/lessons/01_one/dot.hpp", "twin"},
                          {"c/build/CMakeCache.txt", ""},
                          {"c/lessons/01_one/dot.hpp", "mine"}};
  const Student student = hand_in(items);
  EXPECT_EQ(taken(student), "mine");
  EXPECT_THAT(student.attention, IsEmpty());
  items.back().bytes = "stub\r\n";
  EXPECT_TRUE(hand_in(items).answers.at(0).untouched);
  const Student copier = hand_in({items.front()});
  EXPECT_EQ(taken(copier), "nothing");
  EXPECT_EQ(copier.answers.at(0).rivals.at(0).file, "a.zip/c/solutions/01_one/dot.hpp");
}

TEST_F(Submissions, only_different_work_is_ambiguous) {
  const auto beside = [&](const std::string& name, const std::string& other) {
    return taken(hand_in({{name, other}, {"dot (1).hpp", "mine\n"}}));
  };
  EXPECT_EQ(beside("dot.hpp", "other"), "ambiguous");
  EXPECT_EQ(beside("dot.hpp", "mine\r\n"), "mine\n");
  EXPECT_EQ(beside("dot.hpp", "stub\n"), "mine\n");
  EXPECT_EQ(beside("dot.hpp", ""), "mine\n");
  EXPECT_EQ(beside("dot.txt", "notes"), "mine\n");
}

TEST_F(Submissions, an_empty_file_is_listed) {
  const Student student = hand_in({{"dot.hpp", " \n"}});
  EXPECT_EQ(taken(student), "not_submitted");
  EXPECT_THAT(student.attention, Contains(HasSubstr("is empty")));
}

TEST_F(Submissions, links_and_dots_in_an_archive_are_never_followed) {
  write_file(root / "secret.hpp", "secret");
  for (const std::string form : {".zip", ".tar.gz", ".7z"}) {
    const Student student = hand_in({{"dot.hpp", (root / "secret.hpp").string(), true},
                                     {"../b/dot.hpp", "forged"},
                                     {"..\\b\\dot.hpp", "forged"}},
                                    form);
    EXPECT_EQ(taken(student), "nothing") << form;
    EXPECT_THAT(student.attention, Contains(AllOf(HasSubstr("Did not follow"), HasSubstr("../b"))));
  }
}

TEST_F(Submissions, links_and_pipes_in_a_folder_are_never_opened) {
  write_items(root, {{"private/dot.hpp", "secret"},
                     {"in/a/dot.hpp", "../../private/dot.hpp", true},
                     {"in/a/work", "../../private", true},
                     {"in/b/", ""},
                     {"in/c", "../private", true}});
  ASSERT_EQ(mkfifo((root / "in/b/dot.hpp").c_str(), 0600), 0);
  const Intake intake = intake_of("in");
  ASSERT_EQ(intake.students.size(), 2U);
  for (const Student& student : intake.students) {
    EXPECT_EQ(taken(student), "nothing");
    EXPECT_THAT(student.attention, Contains(HasSubstr("Did not follow")));
  }
  EXPECT_THAT(intake.attention, Contains(HasSubstr("c was not followed")));
}

TEST_F(Submissions, a_damaged_archive_is_no_zero) {
  const Student student = hand_in_bytes(archive_of({{"dot.hpp", "mine"}}).substr(0, 60));
  EXPECT_EQ(taken(student), "not_run");
  EXPECT_THAT(student.attention, Contains(HasSubstr("Could not read a.zip")));
}

TEST_F(Submissions, each_limit_admits_its_value_and_refuses_one_more) {
  const std::string inner = archive_of({{"dot.hpp", "mine, and long"}});
  const std::string bytes = archive_of({{"x.zip", inner}, {"zeros", std::string(5000, '\0')}});
  const auto try_limit = [&](std::uint64_t& limit, std::uint64_t needed, const char* setting) {
    const std::uint64_t usual = std::exchange(limit, needed);
    EXPECT_EQ(taken(hand_in_bytes(bytes)), "mine, and long") << setting;
    --limit;
    const Student refused = hand_in_bytes(bytes);
    EXPECT_EQ(taken(refused), "over_limit") << setting;
    EXPECT_THAT(refused.answers.at(0).message, HasSubstr(setting));
    limit = usual;
  };
  try_limit(limits.nesting, 2, "archive_nesting");
  try_limit(limits.entries, 3, "archive_entries");
  try_limit(limits.archive_bytes, bytes.size(), "archive_mb");
  try_limit(limits.expanded_bytes, inner.size() + 5000 + 14, "expanded_mb");
  try_limit(limits.answer_bytes, 14, "answer_mb");
}

TEST_F(Submissions, a_huge_index_is_refused_before_it_is_loaded) {
  limits.entries = 10;
  const std::vector<Item> items(100, Item(std::string(60000, 'x'), ""));
  EXPECT_THAT(hand_in(items).answers.at(0).message, HasSubstr("index is too large"));
}

}  // namespace
}  // namespace dojo::grading::testing
