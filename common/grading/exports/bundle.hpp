/// @file
/// A set of files on its way into a zip or a folder.
#pragma once

#include <map>
#include <string>

#include "runner/support/files.hpp"

namespace dojo::grading {

/// One file of a bundle.
struct BundledFile {
  std::string bytes;        ///< Its contents.
  bool executable = false;  ///< Whether it is a script.
};

/// Files by their relative path.
using Bundle = std::map<fs::path, BundledFile>;

/// Adds the file or the tree @p from as @p to, if it exists. What editors and version control leave
/// behind is passed over, and so are symbolic links within the tree, which could lead anywhere.
void add_tree(Bundle& bundle, const fs::path& from, const fs::path& to);

/// Adds @p source, if it exists, and the headers that it includes from within the folder @p from.
/// They keep their places relative to that folder, which becomes @p to.
void add_sources(Bundle& bundle, const fs::path& source, const fs::path& from, const fs::path& to);

/// Writes @p bundle as the zip @p file, whole or not at all. Equal bundles give equal zips. Throws
/// UserError if the file exists, unless @p replace is set.
void write_zip(const Bundle& bundle, const fs::path& file, bool replace);

/// Writes @p bundle into @p folder. Throws UserError unless that is new or empty.
void write_folder(const Bundle& bundle, const fs::path& folder);

/// Throws UserError if @p file exists and @p replace is not set.
void refuse_to_replace(const fs::path& file, bool replace);

/// The template called @p name, from the course in @p root. Throws UserError if it is missing.
std::string export_template(const fs::path& root, const std::string& name);

}  // namespace dojo::grading
