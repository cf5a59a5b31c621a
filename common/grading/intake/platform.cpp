#include "grading/intake/platform.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

constexpr std::array<std::string_view, 6> platform_names{"canvas",      "moodle",  "blackboard",
                                                         "brightspace", "folders", "single"};
constexpr auto nowhere = std::string::npos;

bool all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == nowhere;
}

std::vector<std::string> split_at(const std::string& text, std::string_view separator) {
  std::vector<std::string> parts;
  std::size_t start = 0;
  for (auto end = text.find(separator); end != nowhere; end = text.find(separator, start)) {
    parts.push_back(text.substr(start, end - start));
    start = end + separator.size();
  }
  parts.push_back(text.substr(start));
  return parts;
}

std::string join_range(const std::vector<std::string>& parts, std::size_t first, std::size_t last,
                       std::string_view separator) {
  return join({parts.data() + first, parts.data() + last}, separator);
}

// The number that `text` is, or -1, which no date accepts.
int small_number(const std::string& text) {
  return all_digits(text) && text.size() <= 4 ? std::stoi(text) : -1;
}

std::optional<Label> read_canvas(const std::string& name, const std::set<std::string>& known_ids) {
  const auto parts = split_at(name, "_");
  Label label;
  const std::size_t anon = parts[0] == "LATE" ? 1 : 0;
  if (parts.size() > anon + 3 && parts[anon] == "anon" && all_digits(parts[anon + 2])) {
    label.id = parts[anon + 1];
    label.marked_late = anon == 1;
    label.file = join_range(parts, anon + 3, parts.size(), "_");
    return label;
  }
  // Both the student's name and the file's may hold numbers. Canvas's own two are the longest.
  std::size_t best = 0;
  std::size_t best_rank = 0;
  std::size_t readings = 0;
  constexpr std::size_t certain = 1000;
  for (std::size_t i = 1; i + 2 < parts.size(); ++i) {
    if (!all_digits(parts[i]) || !all_digits(parts[i + 1])) continue;
    ++readings;
    std::size_t rank = std::min(parts[i].size(), parts[i + 1].size());
    if (parts[i][0] == '0' || parts[i + 1][0] == '0') rank = 0;
    if (known_ids.contains(parts[i])) rank += certain;
    if (parts[i - 1] == "LATE") rank += 2 * certain;
    if (rank < best_rank) continue;
    best = i;
    best_rank = rank;
  }
  if (best == 0) return std::nullopt;
  label.id = parts[best];
  label.marked_late = parts[best - 1] == "LATE";
  label.guessed = readings > 1 && best_rank < certain;
  label.name = join_range(parts, 0, label.marked_late ? best - 1 : best, "_");
  label.file = join_range(parts, best + 2, parts.size(), "_");
  return label;
}

std::optional<Label> read_moodle(const std::string& name) {
  constexpr std::string_view marker = "_assignsubmission_";
  const auto at = name.find(marker);
  const auto id = at == nowhere || at == 0 ? nowhere : name.rfind('_', at - 1);
  if (id == nowhere) return std::nullopt;
  Label label;
  label.id = name.substr(id + 1, at - id - 1);
  if (!all_digits(label.id)) return std::nullopt;
  label.name = name.substr(0, id);
  const auto file = name.find('_', at + marker.size());
  if (file != nowhere) label.file = name.substr(file + 1);
  label.moodle_folder = name.substr(0, at + marker.size()) + (file == nowhere ? "file" : "file_");
  return label;
}

std::optional<Label> read_blackboard(const std::string& name) {
  constexpr std::string_view marker = "_attempt_";
  constexpr std::size_t stamp_size = std::string_view("YYYY-MM-DD-HH-MM-SS").size();
  for (auto at = name.find(marker); at != nowhere; at = name.find(marker, at + 1)) {
    const std::string tail = name.substr(at + marker.size());
    const auto stamp = split_at(tail.substr(0, stamp_size), "-");
    if (stamp.size() != 6 || tail.size() < stamp_size) continue;
    const auto field = [&](std::size_t i) { return small_number(stamp[i]); };
    Label label;
    label.handed_in = clock_time(field(0), field(1), field(2), field(3), field(4), field(5));
    if (!label.handed_in) continue;
    label.id = name.substr(0, at);
    label.receipt = tail.substr(stamp_size) == ".txt";
    if (tail.size() > stamp_size && !label.receipt) label.file = tail.substr(stamp_size + 1);
    return label;
  }
  return std::nullopt;
}

std::optional<Label> read_brightspace(const std::string& name) {
  const auto parts = split_at(name, " - ");
  const auto ids = split_at(parts[0], "-");
  if (ids.size() != 2 || !all_digits(ids[0]) || !all_digits(ids[1])) return std::nullopt;
  for (std::size_t i = 2; i < parts.size(); ++i) {
    Label label;
    label.handed_in = read_clock_time(parts[i]);
    if (!label.handed_in) continue;
    label.id = ids[0];
    label.other_id = ids[1];
    label.name = join_range(parts, 1, i, " - ");
    label.file = join_range(parts, i + 1, parts.size(), " - ");
    return label;
  }
  return std::nullopt;
}

}  // namespace

std::string platform_name(Platform platform) {
  return std::string(platform_names.at(static_cast<std::size_t>(platform)));
}

Platform platform_from_name(std::string_view name) {
  for (std::size_t i = 0; i < platform_names.size(); ++i) {
    if (platform_names.at(i) == lower_case(name)) return static_cast<Platform>(i);
  }
  const std::vector<std::string> names(platform_names.begin(), platform_names.end());
  throw UserError("There is no platform " + in_quotes(name) + ". Choose from " + join(names, ", ") +
                  ".");
}

std::optional<Label> read_label(Platform platform, const std::string& name,
                                const std::set<std::string>& known_ids) {
  switch (platform) {
    case Platform::canvas:
      return read_canvas(name, known_ids);
    case Platform::moodle:
      return read_moodle(name);
    case Platform::blackboard:
      return read_blackboard(name);
    case Platform::brightspace:
      return read_brightspace(name);
    default:
      return std::nullopt;
  }
}

}  // namespace dojo::grading
