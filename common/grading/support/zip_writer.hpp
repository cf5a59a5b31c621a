/// @file
/// A zip that is written file by file, and appears whole or not at all.
#pragma once

#include <ctime>
#include <memory>
#include <string_view>

#include "grading/support/output_file.hpp"

struct archive;

namespace dojo::grading {

/// Replaces its target on commit(). Throws UserError.
class ZipWriter {
 public:
  /// Starts the zip @p path, whose files will all be dated @p modified.
  ZipWriter(const fs::path& path, std::time_t modified);

  /// Adds @p bytes under @p name, which is in UTF-8.
  void add(const std::string& name, std::string_view bytes, bool executable = false);
  /// Puts the zip in place.
  void commit();

 private:
  void require(long long status) const;

  OutputFile file_;
  std::time_t modified_;
  std::unique_ptr<archive, int (*)(archive*)> writer_;
};

}  // namespace dojo::grading
