#include "grading/support/draft_folder.hpp"

#include "runner/support/error.hpp"

namespace dojo::grading {

DraftFolder::DraftFolder(fs::path target) : target_(std::move(target)), path_(target_ / ".draft") {
  std::error_code problem;
  fs::remove_all(path_, problem);
  if (!problem) fs::create_directories(path_, problem);
  if (problem) throw UserError("Cannot write in " + target_.string() + ": " + problem.message());
}

DraftFolder::~DraftFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void DraftFolder::commit(const fs::path& last) {
  std::vector<fs::path> names;
  // All that can fail comes before the first file is replaced.
  for (const auto& entry : fs::recursive_directory_iterator(path_)) {
    const fs::path name = entry.path().lexically_relative(path_);
    if (entry.is_directory()) {
      fs::create_directories(target_ / name);
    } else if (fs::is_directory(target_ / name)) {
      throw UserError("Cannot write " + (target_ / name).string() + ": it is a folder.");
    } else if (name != last) {
      names.push_back(name);
    }
  }
  names.push_back(last);
  for (const fs::path& name : withdrawn_) fs::remove(target_ / name);
  for (const fs::path& name : names) fs::rename(path_ / name, target_ / name);
}

}  // namespace dojo::grading
