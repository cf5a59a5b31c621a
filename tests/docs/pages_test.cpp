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

struct CodeBlock {
  std::string place;     ///< The page and the line.
  std::string language;  ///< The word after the opening fence.
  fs::path source;       ///< From a `<!-- FILE -->` on the line before; empty without one.
  std::string code;
};

std::vector<CodeBlock> code_blocks() {
  std::vector<CodeBlock> blocks;
  for (const fs::path& page : markdown_files()) {
    const std::vector<std::string> lines = split_lines(without_indentation(read_file(page)));
    for (std::size_t i = 1; i < lines.size(); ++i) {
      if (!lines[i].starts_with("```")) continue;
      CodeBlock block{page.string() + ":" + std::to_string(i + 1), lines[i].substr(3), {}, {}};
      const std::vector<std::string> marker = split(lines[i - 1], ' ');
      if (marker.size() == 3 && marker[0] == "<!--") block.source = page.parent_path() / marker[1];
      while (++i < lines.size() && lines[i] != "```") block.code += lines[i] + "\n";
      blocks.push_back(block);
    }
  }
  return blocks;
}

TEST(Pages, quote_their_code_word_for_word_from_tested_files) {
  int excerpts = 0;
  for (const CodeBlock& block : code_blocks()) {
    if (block.source.empty()) {
      EXPECT_NE(block.language, "cpp")
          << block.place << ": put the code in a compiled file, such as tests/docs/fragments.cpp, "
          << "and <!-- its relative path --> on the line before the block";
      continue;
    }
    EXPECT_TRUE(contains(without_indentation(read_file(block.source)), block.code))
        << block.place << " differs from " << block.source;
    ++excerpts;
  }
  EXPECT_GT(excerpts, 0);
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
