#include "grading/exports/bundle.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

#include "runner/compile/sources.hpp"
#include "runner/support/error.hpp"

namespace dojo {
namespace {

bool is_litter(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name.starts_with('#') || name.ends_with('~') ||
         name.ends_with(".orig") || name.ends_with(".bak") || name.ends_with(".rej");
}

std::string zipped(const Bundle& bundle) {
  std::string bytes;
  const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
  const auto check = [&](la_ssize_t status) {
    if (status >= ARCHIVE_WARN) return;
    const char* cause = archive_error_string(zip.get());
    throw UserError(std::string("cannot make the zip: ") + (cause ? cause : "unknown cause"));
  };
  const auto append = [](archive*, void* target, const void* data, std::size_t size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_set_format_zip(zip.get()));
  check(archive_write_set_bytes_in_last_block(zip.get(), 1));
  check(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr));
  for (const auto& [path, file] : bundle) {
    constexpr time_t start_of_2020 = 1577836800;
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_copy_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (file.executable ? 0755 : 0644));
    archive_entry_set_size(entry.get(), std::ssize(file.bytes));
    archive_entry_set_mtime(entry.get(), start_of_2020, 0);
    check(archive_write_header(zip.get(), entry.get()));
    check(archive_write_data(zip.get(), file.bytes.data(), file.bytes.size()));
  }
  check(archive_write_close(zip.get()));
  return bytes;
}

}  // namespace

void add_tree(Bundle& bundle, const fs::path& from, const fs::path& to) {
  if (fs::is_regular_file(from)) {
    const bool executable =
        (fs::status(from).permissions() & fs::perms::owner_exec) != fs::perms::none;
    bundle[to] = {read_file(from), executable};
  } else if (fs::is_directory(from)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
      if (!entry.is_symlink() && !is_litter(entry.path()))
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
  write_file_atomically(fs::absolute(file), zipped(bundle));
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

}  // namespace dojo
