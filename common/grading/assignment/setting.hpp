/// @file
/// Reading a TOML file as people write it, with file and line in every complaint.
#pragma once

#include <toml++/toml.h>

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "runner/support/files.hpp"

namespace dojo::grading {

/// One value of a file. Each way of reading it throws UserError if the value does not fit.
struct Setting {
  const fs::path& file;    ///< Where it stands.
  std::string key;         ///< What messages call it; in lower case, with `_` for `-`.
  const toml::node& node;  ///< The value.

  /// The line on which it starts.
  [[nodiscard]] int line() const { return static_cast<int>(node.source().begin.line); }
  /// Throws a UserError that puts file and line before @p problem.
  [[noreturn]] void fail(const std::string& problem) const;

  /// As text, without surrounding space.
  [[nodiscard]] std::string text() const;
  /// As a number from @p least to @p most, which may stand in quotation marks.
  [[nodiscard]] double number(double least, double most) const;
  /// As a whole number from 1 to @p most.
  [[nodiscard]] std::uint64_t count(double most) const;
  /// As a folder that exists, relative to #file.
  [[nodiscard]] fs::path folder() const;
  /// As a list. A lone value counts as a list of one.
  [[nodiscard]] std::vector<Setting> items() const;
  /// As a table.
  [[nodiscard]] std::vector<Setting> members() const;
};

/// Takes the value of one key.
using SettingReader = std::function<void(const Setting&)>;

/// Hands each member of @p table to its reader, in the order of @p readers. Throws UserError for a
/// member that has none.
void read_settings(const Setting& table,
                   const std::vector<std::pair<std::string, SettingReader>>& readers);

/// Parses @p file. Throws UserError with the line, and advice on how to mend it.
toml::table parse_settings(const fs::path& file);

}  // namespace dojo::grading
