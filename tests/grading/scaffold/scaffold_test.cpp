#include <gmock/gmock.h>

#include "../exports/tiny_course.hpp"
#include "runner/course/course.hpp"
#include "runner/support/error.hpp"

namespace dojo::grading {
namespace {

TEST(Scaffold, joins_a_lesson_and_keeps_what_it_had) {
  const TinyCourse course;
  write_file(course.root / "lessons/01_one/README.md", "mine");
  scaffold_exercise(course.root, {"third", "1", "", "A \"third\" one", 2.5});
  const Course loaded = Course::load(course.root);
  EXPECT_EQ(loaded.select({"01_one"}).size(), 2U);
  EXPECT_EQ(loaded.exercise("third").title, "A \"third\" one");
  EXPECT_EQ(loaded.exercise("third").points(), 2.5);
  EXPECT_EQ(loaded.exercise("third").tasks[0].hints.size(), 3U);
  EXPECT_EQ(read_file(course.root / "lessons/01_one/README.md"),
            "mine\n\nExercise `third`: A \"third\" one\n");
  EXPECT_THAT(read_file(course.own / "lessons/90_own/README.md"), testing::HasSubstr("`extra`"));
}

TEST(Scaffold, writes_nothing_when_it_refuses) {
  const TinyCourse course;
  write_file(course.root / "solutions/01_one/draft.hpp", "mine");
  const auto snapshot = [&] {
    Bundle files;
    add_tree(files, course.scratch.path(), ".");
    std::string all;
    for (const auto& [path, file] : files) all += path.string() + file.bytes;
    return all;
  };
  const std::string before = snapshot();
  const std::vector<std::pair<NewExercise, std::string>> cases{
      {{"draft", "01_one", "", "Title", 1}, "draft.hpp exists"},
      {{"FIRST", "90_own", course.own, "Title", 1}, "already taken"},
      {{"extra", "91_more", course.own / "", "Title", 1}, "already taken"},
      {{"fresh", "01_one", course.own, "Title", 1}, "lesson name of its own"},
      {{"../up", "01_one", "", "Title", 1}, "only letters"},
      {{"fresh", "../up", "", "Title", 1}, "only letters"},
      {{"adapter", "01_one", "", "Title", 1}, "another name"},
      {{"fresh", "01_one", "", "Two\nlines", 1}, "one line"},
      {{"fresh", "01_one", "", "Title", 0}, "above 0"}};
  for (const auto& refused : cases) {
    EXPECT_THAT([&] { scaffold_exercise(course.root, refused.first); },
                testing::ThrowsMessage<UserError>(testing::HasSubstr(refused.second)));
  }
  EXPECT_EQ(snapshot(), before);
}

}  // namespace
}  // namespace dojo::grading
