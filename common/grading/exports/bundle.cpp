#include "grading/exports/bundle.hpp"

#include "grading/support/zip_writer.hpp"
#include "runner/compile/sources.hpp"
#include "runner/support/error.hpp"

namespace dojo::grading {
namespace {

bool is_left_by_a_tool(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name.starts_with('#') || name.ends_with('~') ||
         name.ends_with(".orig") || name.ends_with(".bak") || name.ends_with(".rej");
}

}  // namespace

void add_tree(Bundle& bundle, const fs::path& from, const fs::path& to) {
  if (fs::is_regular_file(from)) {
    const bool executable =
        (fs::status(from).permissions() & fs::perms::owner_exec) != fs::perms::none;
    bundle[to] = {read_file(from), executable};
  } else if (fs::is_directory(from)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
      if (!entry.is_symlink() && !is_left_by_a_tool(entry.path()))
        add_tree(bundle, entry.path(), to / entry.path().filename());
    }
  }
}

void add_sources(Bundle& bundle, const fs::path& source, const fs::path& from, const fs::path& to) {
  if (!fs::exists(source)) return;
  for (const SourceFile& file : read_with_includes(source, source.parent_path())) {
    const fs::path place = file.path.lexically_relative(from);
    if (*place.begin() != "..") add_tree(bundle, file.path, to / place);
  }
}

void refuse_to_replace(const fs::path& file, bool replace) {
  if (!replace && fs::exists(fs::symlink_status(file)))
    throw UserError(file.string() +
                    " exists. Name another with --out, or replace it with --force.");
}

void write_zip(const Bundle& bundle, const fs::path& file, bool replace) {
  refuse_to_replace(file, replace);
  std::error_code named_by_the_writer;
  fs::create_directories(file.parent_path(), named_by_the_writer);
  constexpr std::time_t start_of_2020 = 1577836800;
  ZipWriter zip(file, start_of_2020);
  for (const auto& [path, item] : bundle) zip.add(path, item.bytes, item.executable);
  zip.commit();
}

void write_folder(const Bundle& bundle, const fs::path& folder) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
    throw UserError(folder.string() + " is not an empty folder. Name a new one with --out.");
  constexpr fs::perms run = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
  for (const auto& [path, file] : bundle) {
    write_file(folder / path, file.bytes);
    if (file.executable) fs::permissions(folder / path, run, fs::perm_options::add);
  }
}

std::string export_template(const fs::path& root, const std::string& name) {
  return read_file(root / "common" / "grading" / "exports" / "templates" / name);
}

}  // namespace dojo::grading
