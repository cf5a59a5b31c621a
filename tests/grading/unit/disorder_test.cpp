// However a class's files are moved, wrapped, renamed and duplicated, nobody gets another number.
#include <random>

#include "classroom.hpp"
#include "grading/intake/file_names.hpp"

namespace dojo::grading::testing {
namespace {

struct Pupil {
  std::string id;
  std::vector<Item> files;
  std::string folder;  // In a download of folders.
  bool zipped = false;
};

std::string source_of(const std::string& exercise, const std::string& body) {
  return "#pragma once\ndouble " + exercise + "_of(int n) {\n  " + body + "\n}\n";
}

class Disorder : public Classroom, public ::testing::WithParamInterface<unsigned> {
 protected:
  Disorder() {
    for (const std::string& name : exercises) {
      write_file(course / "lessons/01_one" / (name + ".hpp"), source_of(name, "stub"));
    }
    run.assignment = assignment("exercises = ['dot', 'solver']");
  }

  std::size_t below(std::size_t count) { return random() % count; }
  std::string one_of(const Texts& texts) { return texts[below(texts.size())]; }

  std::vector<Pupil> clean_class() {
    std::vector<Pupil> pupils;
    for (int number = 101; number <= 108; ++number) {
      const std::string id = std::to_string(number);
      Pupil& pupil = pupils.emplace_back(Pupil{id, {}, id});
      for (const std::string& name : exercises) {
        if (!pupil.files.empty() && below(5) == 0) continue;
        pupil.files.emplace_back(
            name + ".hpp", source_of(name, one_of({"right", "right", "half", "wrong", "stub"})));
      }
    }
    return pupils;
  }

  std::string other_path(const std::string& path) {
    const std::string name = fs::path(path).filename();
    const std::string stem = fs::path(name).stem();
    if (archive_stem(name) || below(2) == 0) {
      return one_of({"work", "docs", "tests", "common", "build", ".old", "src", "lessons",
                     "lessons/01_one", "solutions", "solutions/01_one", "a/b/c", "dot",
                     "Section 1"}) +
             "/" + path;
    }
    return fs::path(path).replace_filename(one_of(
        {stem + " (1).hpp", stem + ".cpp", name + ".txt", stem + "_final.hpp", "main.cpp",
         "Homework", name + ".bak", "dot.hpp", "solver.hpp", "axpy.hpp", "Copy of " + name}));
  }

  void disturb(Pupil& pupil) {
    const std::size_t chosen = below(pupil.files.size());
    const Item file = pupil.files[chosen];
    const std::string path = other_path(file.path);
    if (std::ranges::count(pupil.files, path, &Item::path) > 0) return;
    const std::size_t action = below(8);
    if (action < 3 || action == 4) pupil.files[chosen].path = path;
    if (action == 3) pupil.files.emplace_back(path, file.bytes);
    // The stub is left where the work was, with a name in it.
    for (const std::string& name : exercises) {
      if (action != 4 || !file.path.ends_with(name + ".hpp")) continue;
      pupil.files.emplace_back(file.path, "// Student\n" + source_of(name, "stub"));
    }
    if (action == 5) {
      const std::string form = one_of({".zip", ".tar.gz"});
      pupil.files[chosen] = {file.path + std::to_string(below(1000)) + form,
                             archive_of({{fs::path(file.path).filename(), file.bytes}}, form)};
    }
    if (action == 6) pupil.zipped = true;
    if (action == 7) pupil.folder = "Section " + std::to_string(below(2)) + "/" + pupil.id;
  }

  std::vector<Item> download(const std::vector<Pupil>& pupils, const std::string& wrapper) {
    std::vector<Item> items;
    for (const Pupil& pupil : pupils) {
      const std::string start = GetParam() % 3 == 0   ? pupil.folder + "/"
                                : GetParam() % 3 == 1 ? "S_" + pupil.id + "_assignsubmission_file/"
                                                      : "s_" + pupil.id + "_9" + pupil.id + "_";
      const auto in_folder = [](const Item& file) { return contains(file.path, "/"); };
      const bool flat = !start.ends_with('/');
      if (pupil.zipped || (flat && std::ranges::any_of(pupil.files, in_folder))) {
        items.emplace_back(wrapper + start + "work.zip", archive_of(pupil.files));
        continue;
      }
      for (const Item& file : pupil.files) {
        items.emplace_back(wrapper + start + file.path, file.bytes);
        if (GetParam() % 3 == 0 && !wrapper.empty() && below(8) == 0) {
          items.emplace_back(wrapper + pupil.folder + " (1)/" + file.path, file.bytes);
        }
      }
    }
    return items;
  }

  Texts grade_download(const std::string& name, const std::vector<Item>& items) {
    write_file(run.input = root / (name + ".zip"), archive_of(items));
    run.out = root / name;
    return split(graded(), ' ');
  }

  const Texts exercises{"dot", "solver"};
  std::mt19937 random{GetParam()};
};

TEST_P(Disorder, gives_the_clean_grade_or_none_and_a_reason) {
  std::vector<Pupil> pupils = clean_class();
  const Texts clean = grade_download("clean", download(pupils, ""));
  for (Pupil& pupil : pupils) {
    for (std::size_t count = below(4); count > 0; --count) disturb(pupil);
  }
  const Texts disturbed =
      grade_download("disturbed", download(pupils, one_of({"", "all/", "x/y/"})));
  ASSERT_EQ(disturbed.size(), pupils.size()) << join(disturbed, " ");
  std::size_t numbers = 0;
  for (std::size_t i = 0; i < pupils.size(); ++i) {
    const std::string& id = pupils[i].id;
    ASSERT_NE(clean[i], id + "=");
    if (disturbed[i] == id + "=") {
      EXPECT_THAT(output("attention.txt"), HasSubstr("\n    " + id + ","))
          << "No line settles " << id;
      continue;
    }
    ++numbers;
    Texts paths;
    for (const Item& file : pupils[i].files) paths.push_back(file.path);
    EXPECT_EQ(disturbed[i], clean[i]) << join(paths, ", ");
  }
  EXPECT_GT(numbers, 0U) << "Holding everybody back would be no use.";
}

INSTANTIATE_TEST_SUITE_P(Seeds, Disorder, ::testing::Range(0U, 30U));

}  // namespace
}  // namespace dojo::grading::testing
