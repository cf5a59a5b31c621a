#include "grading/exports/handout.hpp"

#include <algorithm>
#include <set>

#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

/// Named one by one, since an instructor's checkout may hold anything else beside them.
void add_course(Bundle& bundle, const fs::path& root) {
  for (const char* name : {"dojo", "CMakeLists.txt", "CMakePresets.json", "README.md", "LICENSE",
                           ".clang-format", ".clangd", ".devcontainer", ".gitattributes",
                           ".gitignore", ".vscode", "common", "docs", "lessons", "tests"}) {
    add_tree(bundle, root / name, name);
  }
}

void add_private_lessons(Bundle& bundle, const Course& course) {
  std::set<std::string> names;
  for (const Lesson& lesson : course.lessons) {
    if (!names.insert(lesson.name).second) {
      throw UserError("two lessons are called " + lesson.name +
                      ", and a handout has one folder for both. Rename " + lesson.folder.string());
    }
    const fs::path root = lesson.folder.parent_path().parent_path();
    if (root == course.root) continue;
    for (const fs::path part : {"lessons", "tests/stubs"})
      add_tree(bundle, root / part / lesson.name, part / lesson.name);
  }
}

void remove_tree(Bundle& bundle, const fs::path& tree) {
  std::erase_if(bundle, [&](const auto& file) {
    return file.first == tree || file.first.string().starts_with(tree.string() + "/");
  });
}

/// Adds the sources that are compiled, with what they include. The rest of the folder is
/// `answers.toml` and the answers that it names.
void add_checks(Bundle& bundle, const Exercise& exercise) {
  const fs::path folder = exercise.checks_folder();
  for (const char* name : {"adapter.cpp", "checks.cpp", "bench.cpp", "bench_adapter.cpp"})
    add_sources(bundle, folder / name, exercise.root / "tests/lessons", "tests/lessons");
}

void restore_stub(Bundle& bundle, const Exercise& exercise) {
  const std::string stub = read_file(exercise.stub_file());
  if (stub == try_read_file(exercise.solution_file())) {
    throw UserError(exercise.stub_file().string() +
                    " is the same as the solution. Put the stub back before making a handout.");
  }
  for (const fs::path part : {"lessons", "tests/stubs"})
    bundle[part / exercise.lesson / exercise.file_name()] = {stub};
}

/// Catches the copies that no rule on names knows of.
void remove_copies_of_secrets(Bundle& bundle, const Assignment& assignment) {
  Bundle secrets;
  add_tree(secrets, assignment.file, "assignment");
  for (const Exercise& exercise : assignment.course.exercises) {
    add_tree(secrets, exercise.solution_file(), exercise.file_name());
    add_sources(secrets, assignment.hidden_checks(exercise.name), assignment.hidden_folder,
                "hidden");
  }
  std::set<std::string> texts;
  for (const auto& [path, file] : secrets) texts.insert(trim(decode_text(file.bytes).text));
  texts.erase("");
  std::erase_if(bundle, [&](const auto& file) {
    return texts.contains(trim(decode_text(file.second.bytes).text));
  });
}

}  // namespace

Bundle handout_bundle(const Assignment& assignment) {
  const Course& course = assignment.course;
  Bundle bundle;
  add_course(bundle, course.root);
  add_private_lessons(bundle, course);
  // These hold answers; what the build, the manual and the checks need of them is put back.
  for (const char* tree :
       {"docs/samples", "tests/grading", "tests/runner/real_compiler", "tests/lessons"})
    remove_tree(bundle, tree);
  for (const char* file :
       {"tests/lessons/CMakeLists.txt", "tests/runner/real_compiler/explained_errors.hpp"})
    add_tree(bundle, course.root / file, file);
  remove_copies_of_secrets(bundle, assignment);
  // An exercise that was taken out of its manifest may have been solved in place too.
  for (auto& [path, file] : bundle) {
    const auto stub = bundle.find("tests/stubs" / path.lexically_relative("lessons"));
    if (stub != bundle.end()) file = stub->second;
  }
  for (const Exercise& exercise : course.exercises) {
    add_checks(bundle, exercise);
    restore_stub(bundle, exercise);
  }
  return bundle;
}

}  // namespace dojo::grading
