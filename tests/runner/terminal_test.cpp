#include <gmock/gmock.h>

#include "runner/terminal/diff.hpp"
#include "runner/terminal/markdown.hpp"
#include "runner/terminal/verdict_text.hpp"

namespace dojo::test {
namespace {

TEST(Style, WrapsUnderItsLeadAndCountsNeitherColoursNorBytes) {
  const Style style{true, 12};
  EXPECT_EQ(style.wrap("größe über alles\n  x", "> "), "> größe über\n  alles\n    x\n");
  EXPECT_EQ(visible_width(style.paint(Look::red, "é漢")), 3);
  EXPECT_THAT(screen_rows(style.paint(Look::red, "abc"), 2),
              testing::ElementsAre("\x1b[31mab", "\x1b[31mc\x1b[0m"));
}

TEST(Style, GivesEachCharacterItsColumns) {
  EXPECT_EQ(visible_width("e\u0301"), 1);
  EXPECT_EQ(visible_width("\uFF21\u2705"), 4);
  EXPECT_EQ(visible_width("a\xE2\x80"), 3);
  EXPECT_THAT(screen_rows("e\u0301x", 1), testing::ElementsAre("e\u0301", "x"));
}

TEST(Markdown, LaysOutWhatLessonsUse) {
  const std::string lesson =
      "# Title\n\nSome **bold**\nand `a*b*c` with 2 * 3 * 4 in [a link](../../docs/x.md).\n\n"
      "<!-- hidden\n-->\n- one two three four five six seven eight nine\n  ten\n\n"
      "```cpp\nint **p; # | x\n```\n\n![Two memories](two.svg)\n";
  EXPECT_EQ(markdown_text(lesson, "lessons/01", {false, 44}),
            "Title\n=====\n\nSome bold and `a*b*c` with 2 * 3 * 4 in a\nlink (docs/x.md).\n\n"
            "  - one two three four five six seven eight\n    nine ten\n\n"
            "    int **p; # | x\n\nPicture: Two memories (lessons/01/two.svg)\n");
}

TEST(Markdown, StacksATableThatIsTooWide) {
  const std::string table = "| Name | Does |\n|---|---|\n| a \\| b | copies data |\n";
  EXPECT_EQ(markdown_text(table, "", {false, 40}), "  Name   Does\n  a | b  copies data\n");
  EXPECT_EQ(markdown_text(table, "", {false, 19}), "  - a | b\n      Does: copies\n      data\n");
}

TEST(Diff, ShowsChangesWithTheirSurroundings) {
  EXPECT_EQ(diff_text("a\nb\n", "a\nb", {}), "");
  EXPECT_EQ(diff_text("", "\x1b", {true}), "\x1b[36m@@ -0,0 +1 @@\x1b[0m\n\x1b[32m+\\x1b\x1b[0m\n");
  EXPECT_EQ(
      diff_text("1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n", "0\n1\n2\n3\n4\n5\n6\n7\n8\nnine\n10\n", {}),
      "@@ -1,3 +1,4 @@\n+0\n 1\n 2\n 3\n@@ -6,5 +7,5 @@\n 6\n 7\n 8\n-9\n+nine\n 10\n");
}

TEST(VerdictText, AFaultComesFirstAndShowsTheStudentsLine) {
  const Fault fault{"wrong_side", "a.hpp", 2,
                    "host code read \"v\"\na.hpp:2\nOn a GPU this aborts."};
  Result result;
  result.file = "a.hpp";
  result.backends.resize(2);
  result.backends[0].name = "OpenMP";
  result.backends[0].status = Status::passed;
  result.backends[0].checks = {{"A.b", Status::passed, "", {}, {}}};
  result.backends[1].name = "SimGpu";
  result.backends[1].status = Status::failed;
  result.backends[1].message = fault.text;
  result.backends[1].checks = {{"A.echo", Status::failed, "an echo", {}, {}},
                               {"A.b", Status::failed, fault.text, fault, {}}};
  EXPECT_EQ(verdict_text(result, {{}, "\n  x = v(0);\n"}),
            "  OpenMP   1/1\n"
            "  SimGpu   0/2   host code read \"v\"\n"
            "                 a.hpp:2   x = v(0);\n"
            "                 On a GPU this aborts.\n"
            "                 Check: A.b   More: docs/mistakes.md#wrong_side\n");
}

}  // namespace
}  // namespace dojo::test
