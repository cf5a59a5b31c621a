#include <algorithm>
#include <map>

#include "page.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo::site {
namespace {

Page read_page(const std::string& id, const fs::path& file) {
  const std::string text = decode_text(read_file(file)).text;
  if (!text.starts_with("# ")) throw UserError(file.string() + " does not start with a `# title`.");
  const std::size_t end = std::min(text.find('\n'), text.size());
  return {id,
          replace_all(text.substr(2, end - 2), "`", ""),
          text.substr(end),
          file.parent_path(),
          {file}};
}

/// The text between the heading that starts with @p heading and the next heading.
std::string section_of(const std::string& body, const std::string& heading) {
  std::string section;
  bool inside = false;
  for (const std::string& line : split_lines(body)) {
    if (line.starts_with("## ") || line.starts_with("### ")) {
      const std::string plain = replace_all(line, "`", "");
      inside = plain.starts_with(heading) && !is_word_character(plain.c_str()[heading.size()]);
    } else if (inside) {
      section += line + "\n";
    }
  }
  return section;
}

std::string listing(const fs::path& file) { return "\n```cpp\n" + read_file(file) + "```\n"; }

std::string folded_hints(const Exercise& exercise) {
  std::string text = "\n## Hints\n";
  int number = 0;
  for (const Task& task : exercise.tasks) {
    if (exercise.tasks.size() > 1)
      text += "\n**Task " + std::to_string(++number) + ": " + task.title + "**\n";
    for (std::size_t i = 0; i < task.hints.size(); ++i) {
      text += "\n<details><summary>Hint " + std::to_string(i + 1) + "</summary>\n\n" +
              task.hints[i] + "\n\n</details>\n";
    }
  }
  return text;
}

Page exercise_page(const Exercise& exercise, const Page& lesson) {
  Page page{
      "exercise_" + exercise.name, exercise.name, "", lesson.folder, {exercise.student_file()}};
  const fs::path own_text = lesson.folder / (exercise.name + ".md");
  page.body = "**" + exercise.title + ".** Worth " + format_number(exercise.points()) +
              " points, in [" + lesson.title + "](README.md).\n\n";
  if (fs::exists(own_text)) {
    page.body += read_page(page.id, own_text).body;
    page.sources.push_back(own_text);
  } else {
    page.body += section_of(lesson.body, "### " + exercise.name);
  }
  page.body += "\n## The file you edit\n" + listing(exercise.stub_file()) + folded_hints(exercise);
  return page;
}

std::vector<fs::path> files_in(const fs::path& folder, const std::string& extension) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.path().extension() == extension) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

/// Gathers the table that ends each lesson.
Page name_index(const Course& course) {
  std::multimap<std::string, std::string> rows;
  for (const Lesson& lesson : course.lessons) {
    const Page page = read_page("", lesson.folder / "README.md");
    for (const std::string& row :
         split_lines(section_of(page.body, "## Kokkos names in this lesson"))) {
      if (!row.starts_with("| `")) continue;
      rows.emplace(lower_case(replace_all(row, "Kokkos::", "")),
                   row + " [" + lesson.name + "](lessons/" + lesson.name + "/README.md) |\n");
    }
  }
  Page index{"kokkos_names", "Index of Kokkos names",
             "| Name | What it is for | Taught in |\n|---|---|---|\n", course.root};
  for (const auto& [key, row] : rows) index.body += row;
  return index;
}

class Outline {
 public:
  /// Returns the new page's position, which serves as @p parent for others.
  std::size_t add(Page page) {
    pages.push_back(std::move(page));
    return pages.size() - 1;
  }
  std::size_t add(std::size_t parent, Page page) {
    pages[parent].children.push_back(page.id);
    return add(std::move(page));
  }
  void chain(const std::vector<std::size_t>& positions) {
    for (std::size_t i = 1; i < positions.size(); ++i) {
      pages[positions[i - 1]].next = pages[positions[i]].id;
      pages[positions[i]].previous = pages[positions[i - 1]].id;
    }
  }

  std::vector<Page> pages;
};

void add_lessons(Outline& outline, const Course& course) {
  const std::size_t top = outline.add({"lessons",
                                       "Lessons",
                                       "Take them in order: each uses only what came before it.\n",
                                       course.root,
                                       {course.root / "lessons"}});
  std::vector<std::size_t> lessons;
  std::vector<std::size_t> exercises;
  for (const Lesson& lesson : course.lessons) {
    Page page = read_page("lesson_" + lesson.name, lesson.folder / "README.md");
    // Doxygen takes a title that starts with a number for a list, and the side bar is narrow.
    page.title = "Lesson " + replace_all(split(page.title, ':').front(), ". ", ": ");
    lessons.push_back(outline.add(top, page));
    outline.pages.back().body += "\n## Pages of this lesson\n";
    for (const fs::path& example : files_in(lesson.folder, ".cpp")) {
      outline.add(lessons.back(), {page.id + "_" + example.stem().string(),
                                   example.filename().string(),
                                   listing(example),
                                   lesson.folder,
                                   {example}});
    }
    for (const Exercise* exercise : course.select({lesson.name})) {
      exercises.push_back(outline.add(lessons.back(), exercise_page(*exercise, page)));
    }
  }
  outline.chain(lessons);
  outline.chain(exercises);
}

/// In the order of the README's table, so that there is one list of pages.
void add_manual(Outline& outline, const Course& course) {
  const std::string readme = outline.pages.front().body;
  std::multimap<std::size_t, fs::path> ordered;
  for (const fs::path& file : files_in(course.root / "docs", ".md")) {
    ordered.emplace(readme.rfind("(docs/" + file.filename().string() + ")"), file);
  }
  const std::size_t top =
      outline.add({"manual", "Manual", "", course.root, {course.root / "docs"}});
  for (const auto& [place, file] : ordered) outline.add(top, read_page(file.stem().string(), file));
}

void add_solutions(Outline& outline, const Course& course) {
  const std::size_t top =
      outline.add({"solutions",
                   "Solutions",
                   "Try the hints first. Any right answer passes, and these are one way each.\n",
                   course.root,
                   {course.root / "solutions"}});
  for (const Exercise& exercise : course.exercises) {
    outline.add(top, {"solution_" + exercise.name,
                      "Solution of " + exercise.name,
                      listing(exercise.solution_file()),
                      course.root,
                      {exercise.solution_file()}});
  }
}

}  // namespace

std::vector<Page> collect_pages(const Course& course, bool with_solutions) {
  Outline outline;
  outline.add(read_page("index", course.root / "README.md"));
  add_lessons(outline, course);
  outline.add(name_index(course));
  add_manual(outline, course);
  if (with_solutions) add_solutions(outline, course);
  return outline.pages;
}

}  // namespace dojo::site
