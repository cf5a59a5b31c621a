#include "runner/terminal/diff.hpp"

#include <algorithm>

#include "runner/support/text.hpp"

namespace dojo {
namespace {

constexpr std::size_t context_lines = 3;
constexpr std::size_t largest_table = 20'000'000;

/// Every line of both texts, beginning with ` `, `-` or `+`, by their longest common subsequence.
std::vector<std::string> marked_lines(const std::vector<std::string>& from,
                                      const std::vector<std::string>& to) {
  const bool affordable = from.size() * to.size() < largest_table;
  std::vector common(affordable ? from.size() + 1 : 0, std::vector<int>(to.size() + 1));
  for (std::size_t i = from.size(); affordable && i-- > 0;) {
    for (std::size_t j = to.size(); j-- > 0;) {
      common[i][j] = from[i] == to[j] ? common[i + 1][j + 1] + 1
                                      : std::max(common[i + 1][j], common[i][j + 1]);
    }
  }
  std::vector<std::string> lines;
  for (std::size_t i = 0, j = 0; i < from.size() || j < to.size();) {
    if (i < from.size() && j < to.size() && from[i] == to[j]) {
      lines.push_back(" " + from[i++]);
      ++j;
    } else if (j == to.size() ||
               (i < from.size() && (!affordable || common[i + 1][j] >= common[i][j + 1]))) {
      lines.push_back("-" + from[i++]);
    } else {
      lines.push_back("+" + to[j++]);
    }
  }
  return lines;
}

bool is_near_a_change(const std::vector<std::string>& lines, std::size_t at) {
  for (std::size_t i = at - std::min(at, context_lines); i <= at + context_lines; ++i) {
    if (i < lines.size() && lines[i][0] != ' ') return true;
  }
  return false;
}

std::string hunk_range(std::size_t lines_before, std::size_t count) {
  return std::to_string(lines_before + (count > 0 ? 1 : 0)) + "," + std::to_string(count);
}

}  // namespace

std::string diff_text(std::string_view from, std::string_view to, const Style& style) {
  const std::vector<std::string> lines =
      marked_lines(split_lines(printable(from)), split_lines(printable(to)));
  std::string text;
  std::size_t from_line = 0;
  std::size_t to_line = 0;
  for (std::size_t at = 0; at < lines.size(); ++at, ++from_line, ++to_line) {
    const std::size_t from_start = from_line;
    const std::size_t to_start = to_line;
    std::string hunk;
    for (; at < lines.size() && is_near_a_change(lines, at); ++at) {
      const char mark = lines[at][0];
      from_line += mark != '+' ? 1 : 0;
      to_line += mark != '-' ? 1 : 0;
      hunk +=
          mark == ' ' ? lines[at] : style.paint(mark == '+' ? Look::green : Look::red, lines[at]);
      hunk += "\n";
    }
    if (hunk.empty()) continue;
    text += style.paint(Look::cyan, "@@ -" + hunk_range(from_start, from_line - from_start) + " +" +
                                        hunk_range(to_start, to_line - to_start) + " @@");
    text += "\n" + hunk;
  }
  return text;
}

}  // namespace dojo
