// The lessons and the manual, as a repository host shows them.
#include <gtest/gtest.h>

#include "runner/course/course.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

const fs::path course_root = COURSE_ROOT;

std::vector<fs::path> markdown_files() {
  std::vector<fs::path> files{course_root / "README.md"};
  for (const char* folder : {"docs", "lessons"}) {
    for (const auto& entry : fs::recursive_directory_iterator(course_root / folder)) {
      if (entry.path().extension() == ".md") files.push_back(entry.path());
    }
  }
  return files;
}

std::string without_indentation(const std::string& text) {
  std::string flat;
  for (const std::string& line : split_lines(text)) flat += trim(line) + "\n";
  return flat;
}

TEST(Pages, quote_compiled_files_word_for_word) {
  int excerpts = 0;
  for (const fs::path& page : markdown_files()) {
    const std::string text = read_file(page);
    const std::string opening = " -->\n```cpp\n";
    for (std::size_t at = text.find(opening); at != std::string::npos;
         at = text.find(opening, at + 1)) {
      const std::size_t name = text.rfind("<!-- ", at) + 5;
      const std::size_t code = at + opening.size();
      const std::string source = read_file(page.parent_path() / text.substr(name, at - name));
      const std::string excerpt = text.substr(code, text.find("```", code) - code);
      EXPECT_TRUE(contains(without_indentation(source), without_indentation(excerpt)))
          << page << ":\n"
          << excerpt;
      ++excerpts;
    }
  }
  EXPECT_GT(excerpts, 0);
}

TEST(Pages, of_a_lesson_name_the_source_of_every_cpp_block) {
  int blocks = 0;
  for (const auto& entry : fs::recursive_directory_iterator(course_root / "lessons")) {
    if (entry.path().extension() != ".md") continue;
    const std::vector<std::string> lines = split_lines(read_file(entry.path()));
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (trim(lines[i]) != "```cpp") continue;
      // Only this exact form is compared with its file, so an indented block does not count.
      const bool marked = lines[i] == "```cpp" && i > 0 && lines[i - 1].starts_with("<!-- ") &&
                          lines[i - 1].ends_with(" -->");
      EXPECT_TRUE(marked)
          << entry.path().string() << ":" << i + 1
          << ": put the code in a compiled file, such as tests/docs/fragments.cpp, "
             "and <!-- its relative path --> on the line before this unindented block";
      ++blocks;
    }
  }
  EXPECT_GT(blocks, 0);
}

TEST(Pages, link_only_to_files_that_exist) {
  for (const fs::path& page : markdown_files()) {
    bool in_fence = false;
    for (const std::string& line : split_lines(read_file(page))) {
      if (trim(line).starts_with("```")) in_fence = !in_fence;
      for (std::size_t at = line.find("]("); !in_fence && at != std::string::npos;
           at = line.find("](", at + 1)) {
        const bool in_code = split(line.substr(0, at), '`').size() % 2 == 0;
        const std::string target = line.substr(at + 2, line.find_first_of("#)", at) - at - 2);
        if (in_code || contains(target, "://")) continue;
        EXPECT_TRUE(fs::exists(page.parent_path() / target)) << page << " links to " << target;
      }
    }
  }
}

TEST(Pages, of_the_manual_are_all_in_the_readme) {
  const std::string readme = read_file(course_root / "README.md");
  for (const fs::path& page : markdown_files()) {
    if (page.parent_path() != course_root / "docs") continue;
    EXPECT_TRUE(contains(readme, "(docs/" + page.filename().string() + ")")) << page;
  }
}

TEST(Pages, of_a_lesson_name_each_of_its_exercises) {
  for (const Exercise& exercise : Course::load(course_root).exercises) {
    EXPECT_TRUE(
        contains(read_file(exercise.student_file().parent_path() / "README.md"), exercise.name))
        << exercise.name;
  }
}

}  // namespace
}  // namespace dojo
