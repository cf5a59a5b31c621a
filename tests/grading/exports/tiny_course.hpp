/// @file
/// A course of two scaffolded exercises, for tests that compile nothing.
#pragma once

#include "grading/exports/bundle.hpp"
#include "grading/scaffold/scaffold.hpp"

namespace dojo::grading {

/// An instructor's checkout with the exercises `first` and `second`, and a private one, `extra`.
struct TinyCourse {
  ScratchFolder scratch;                          ///< Holds all of it.
  fs::path root = scratch.path() / "the course";  ///< The checkout.
  fs::path own = scratch.path() / "own";          ///< The private folder.

  TinyCourse() {
    Bundle files;
    for (const char* path : {"dojo", "common/cmake/package", "common/grading/exports/templates"})
      add_tree(files, fs::path(DOJO_SOURCE_ROOT) / path, path);
    write_folder(files, root);
    fs::create_directories(root / "lessons");
    scaffold_exercise(root, {"first", "01_one", "", "First", 10});
    scaffold_exercise(root, {"second", "02_two", "", "Second", 10});
    scaffold_exercise(root, {"extra", "90_own", own, "Extra", 10});
  }
};

}  // namespace dojo::grading
