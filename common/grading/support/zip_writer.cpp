#include "grading/support/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include "runner/support/error.hpp"
#include "runner/support/utf8_locale.hpp"

namespace dojo::grading {

ZipWriter::ZipWriter(const fs::path& path, std::time_t modified)
    : file_(path), modified_(modified), writer_(archive_write_new(), archive_write_free) {
  const Utf8Locale locale;
  require(archive_write_set_format_zip(writer_.get()));
  require(archive_write_set_bytes_in_last_block(writer_.get(), 1));
  require(archive_write_open_FILE(writer_.get(), file_.stream()));
}

void ZipWriter::add(const std::string& name, std::string_view bytes, bool executable) {
  const Utf8Locale locale;
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | (executable ? 0755 : 0644));
  archive_entry_set_size(entry.get(), std::ssize(bytes));
  archive_entry_set_mtime(entry.get(), modified_, 0);
  require(archive_write_header(writer_.get(), entry.get()));
  require(archive_write_data(writer_.get(), bytes.data(), bytes.size()));
}

void ZipWriter::commit() {
  require(archive_write_close(writer_.get()));
  file_.commit();
}

void ZipWriter::require(long long status) const {
  if (status >= ARCHIVE_WARN) return;
  const char* cause = archive_error_string(writer_.get());
  throw UserError("Cannot write " + file_.path().string() + ": " +
                  (cause != nullptr ? cause : "unknown cause"));
}

}  // namespace dojo::grading
