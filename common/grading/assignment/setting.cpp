#include "grading/assignment/setting.hpp"

#include <algorithm>
#include <cmath>

#include "grading/support/csv.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/places.hpp"
#include "runner/support/suggest.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

std::string syntax_advice(const std::string& line) {
  for (const char* quote : {"\u201C", "\u201D", "\u2018", "\u2019"}) {
    if (contains(line, quote)) return "Use straight quotation marks.";
  }
  const std::string value = trim(line.substr(line.find('=') + 1));
  if (lower_case(trim(line.substr(0, line.find('=')))) == "due") {
    return "Write it like 2026-03-04 23:59:00, with the seconds, or like 2026-03-04.";
  }
  if (value.ends_with('%')) return "Leave out the percent sign.";
  if (contains(value, ",") && parse_decimal(value)) return "Write a decimal point, not a comma.";
  if (contains(value, "\\")) return "Write paths with forward slashes.";
  if (contains(line, ";")) return "Separate the items of a list with commas.";
  return "Settings look like name = \"text\", name = 2.5 or name = [\"a\", \"b\"].";
}

}  // namespace

void Setting::fail(const std::string& problem) const {
  throw UserError(file.string() + ":" + std::to_string(line()) + ": " + problem);
}

std::string Setting::text() const {
  if (!node.is_string()) fail(key + " must be text in quotation marks.");
  return trim(node.as_string()->get());
}

double Setting::number(double least, double most) const {
  const auto value = node.is_string() ? parse_decimal(text()) : node.value<double>();
  if (node.is_boolean() || !value || !std::isfinite(*value) || *value < least || *value > most) {
    fail(key + " must be a number from " + format_number(least) + " to " + format_number(most) +
         ".");
  }
  if (node.is_string() && may_group_thousands(text(), ',')) {
    fail(in_quotes(text()) + " can be read in two ways. Write it without a comma.");
  }
  return *value;
}

std::uint64_t Setting::count(double most) const {
  const double value = number(1, most);
  if (value != std::floor(value)) fail(key + " must be a whole number.");
  return static_cast<std::uint64_t>(value);
}

fs::path Setting::folder() const {
  std::string written = replace_all(text(), "\\", "/");
  if (written.starts_with("~/")) written = environment_variable("HOME") + written.substr(1);
  const fs::path path = fs::absolute(file).parent_path() / written;
  if (written.empty() || !fs::is_directory(path)) fail("there is no folder " + path.string());
  return fs::canonical(path);
}

std::vector<Setting> Setting::items() const {
  if (!node.is_array()) return {*this};
  std::vector<Setting> all;
  for (const toml::node& item : *node.as_array()) all.push_back({file, "each of " + key, item});
  return all;
}

std::vector<Setting> Setting::members() const {
  if (!node.is_table()) fail(key + " must be a table, headed [" + key + "].");
  std::vector<Setting> all;
  for (const auto& [name, value] : *node.as_table()) {
    const Setting member{file, replace_all(lower_case(name.str()), "-", "_"), value};
    for (const Setting& other : all) {
      if (other.key == member.key) member.fail(member.key + " is set twice.");
    }
    all.push_back(member);
  }
  return all;
}

void read_settings(const Setting& table,
                   const std::vector<std::pair<std::string, SettingReader>>& readers) {
  std::vector<std::string> known;
  known.reserve(readers.size());
  for (const auto& reader : readers) known.push_back(reader.first);
  const auto members = table.members();
  for (const Setting& member : members) {
    if (std::find(known.begin(), known.end(), member.key) != known.end()) continue;
    member.fail(table.key + " has no setting " + in_quotes(member.key) + "." +
                did_you_mean(member.key, known) + " It takes " + join(known, ", ") + ".");
  }
  for (const auto& [key, reader] : readers) {
    for (const Setting& member : members) {
      if (member.key == key) reader(member);
    }
  }
}

toml::table parse_settings(const fs::path& file) {
  const std::string text = replace_all(read_text(file).text, "\u00A0", " ");
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const std::size_t number = error.source().begin.line;
    const auto lines = split_lines(text);
    const std::string line = number >= 1 && number <= lines.size() ? lines[number - 1] : "";
    throw UserError(file.string() + ":" + std::to_string(number) + ": " +
                    printable(error.description()) + "\n  " + first_line(line, 200) + "\n" +
                    syntax_advice(line));
  }
}

}  // namespace dojo::grading
