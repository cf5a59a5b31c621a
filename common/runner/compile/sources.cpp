#include "runner/compile/sources.hpp"

#include <algorithm>

#include "runner/support/sha256.hpp"
#include "runner/support/text.hpp"

namespace dojo {

std::vector<std::string> included_names(std::string_view text) {
  std::vector<std::string> names;
  for (const std::string& line : split_lines(text)) {
    if (!contains(line, "include")) continue;
    std::string rest = trim(line);
    if (!rest.starts_with('#')) continue;
    rest = trim(rest.substr(1));
    if (!rest.starts_with("include")) continue;
    rest = trim(rest.substr(std::string_view("include").size()));
    const bool quoted = rest.starts_with('"') || rest.starts_with('<');
    names.push_back(quoted ? rest.substr(1, rest.find_first_of("\">", 1) - 1) : rest);
  }
  return names;
}

std::vector<SourceFile> read_with_includes(const fs::path& file, const fs::path& include_folder) {
  return with_includes({fs::absolute(file), decode_text(read_file(file)).text}, include_folder);
}

std::vector<SourceFile> with_includes(SourceFile file, const fs::path& include_folder) {
  std::vector<SourceFile> sources{std::move(file)};
  for (std::size_t i = 0; i < sources.size(); ++i) {
    for (const std::string& name : included_names(sources[i].text)) {
      for (const fs::path& folder : {sources[i].path.parent_path(), include_folder}) {
        const fs::path path = (folder / name).lexically_normal();
        if (std::ranges::count(sources, path, &SourceFile::path) > 0) continue;
        if (const auto bytes = try_read_file(path)) {
          sources.push_back({path, decode_text(*bytes).text});
        }
      }
    }
  }
  return sources;
}

void write_made_sources(const std::vector<SourceFile>& sources, const fs::path& folder) {
  for (const SourceFile& source : sources) {
    if (source.is_made) write_file(folder / source.path.filename(), source.text);
  }
}

std::string hash_sources(const std::vector<SourceFile>& sources) {
  std::vector<std::string> fields;
  for (const SourceFile& source : sources) {
    fields.push_back(source.path.string());
    fields.push_back(source.text);
  }
  return hash_fields(fields);
}

std::string named_source(std::string_view name, std::string_view text, long first_line) {
  std::string literal = replace_all(replace_all(name, "\\", "\\\\"), "\"", "\\\"");
  literal = replace_all(replace_all(literal, "\n", "\\n"), "\r", "\\r");
  return "#line " + std::to_string(first_line) + " \"" + literal + "\"\n" + std::string(text) +
         "\n";
}

}  // namespace dojo
