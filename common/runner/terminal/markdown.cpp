#include "runner/terminal/markdown.hpp"

#include <algorithm>

#include "runner/support/text.hpp"

namespace dojo {
namespace {

constexpr std::size_t widest_prose = 100;

using TableRow = std::vector<std::string>;

/// The length of the bullet or number, with its indent and space, that starts @p line; else 0.
std::size_t list_marker_length(const std::string& line) {
  const std::size_t start = line.find_first_not_of(' ');
  if (start == std::string::npos) return 0;
  if (line.compare(start, 2, "- ") == 0 || line.compare(start, 2, "* ") == 0) return start + 2;
  const std::size_t dot = line.find_first_not_of("0123456789", start);
  return dot != std::string::npos && dot > start && line.compare(dot, 2, ". ") == 0 ? dot + 2 : 0;
}

bool starts_block(const std::string& line) {
  const std::string text = trim(line);
  return text.empty() || list_marker_length(line) > 0 || text.starts_with("```") ||
         text.starts_with('#') || text.starts_with('|') || text.starts_with("<!--") ||
         text.starts_with("</details>");
}

/// Walks through a document block by block.
class Layout {
 public:
  Layout(std::string_view markdown, std::string folder, Style style)
      : lines_(split_lines(printable(markdown))), folder_(std::move(folder)), style_(style) {}

  std::string finish() {
    while (at_ < lines_.size()) {
      const std::string line = trim(lines_[at_]);
      if (line.empty() || line == "<details>" || line == "</details>") {
        if (!text_.empty() && !text_.ends_with("\n\n")) text_ += "\n";
        ++at_;
      } else if (line.starts_with("<!--")) {
        while (at_ < lines_.size() && !contains(lines_[at_++], "-->")) continue;
      } else if (line.starts_with("```")) {
        code();
      } else if (line.starts_with('#')) {
        heading(line);
      } else if (line.starts_with('|')) {
        table();
      } else {
        paragraph();
      }
    }
    return text_;
  }

 private:
  [[nodiscard]] std::string plain(std::string_view markdown) const {
    return inline_markdown(markdown, folder_, style_);
  }

  void code() {
    for (++at_; at_ < lines_.size() && !trim(lines_[at_]).starts_with("```"); ++at_) {
      const std::string& line = lines_[at_];
      const std::size_t comment = std::min(line.find("// "), line.size());
      text_ += (line.empty() ? "" : "    ") + style_.paint(Look::cyan, line.substr(0, comment)) +
               style_.paint(Look::dim, line.substr(comment)) + "\n";
    }
    ++at_;
  }

  void heading(const std::string& line) {
    const std::size_t level = std::min(line.find_first_not_of('#'), line.size());
    const std::string words = trim(line.substr(level, line.find(" {#") - level));
    const std::string title = inline_markdown(words, folder_, {});
    text_ += style_.wrap(style_.paint(Look::bold, title));
    if (level <= 2) {
      const std::size_t length = visible_width(title);
      text_.append(std::min(length, style_.width), level == 1 ? '=' : '-');
      text_ += "\n";
    }
    ++at_;
  }

  void paragraph() {
    const std::string& first = lines_[at_];
    const bool quoted = trim(first).starts_with('>');
    const std::size_t marker = list_marker_length(first);
    const std::string lead = marker > 0
                                 ? "  " + first.substr(0, marker)
                                 : std::string(quoted ? 4 : first.find_first_not_of(' '), ' ');
    std::vector<std::string> parts;
    do {
      const std::string part = trim(lines_[at_].substr(parts.empty() ? marker : 0));
      parts.push_back(quoted && part.starts_with('>') ? trim(part.substr(1)) : part);
    } while (++at_ < lines_.size() && !starts_block(lines_[at_]));
    text_ += style_.wrap(plain(join(parts, " ")), lead);
  }

  std::vector<TableRow> read_table() {
    std::vector<TableRow> rows;
    for (; at_ < lines_.size() && trim(lines_[at_]).starts_with('|'); ++at_) {
      // printable() has left no such control character that it could be mistaken for.
      const std::string line = replace_all(trim(lines_[at_]), "\\|", "\x01");
      if (line.find_first_not_of("|-: ") == std::string::npos && !rows.empty()) continue;
      TableRow row = split(line.substr(1, line.size() - (line.ends_with('|') ? 2 : 1)), '|');
      for (std::string& cell : row) cell = plain(replace_all(trim(cell), "\x01", "|"));
      if (!rows.empty()) row.resize(rows[0].size());
      rows.push_back(row);
    }
    return rows;
  }

  void table() {
    const std::vector<TableRow> rows = read_table();
    std::vector<std::size_t> widths(rows[0].size());
    std::size_t total = 0;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      for (const TableRow& row : rows)
        widths[column] = std::max(widths[column], visible_width(row[column]));
      total += widths[column] + 2;
    }
    const bool fits = total <= style_.width || rows.size() == 1;
    for (std::size_t i = fits ? 0 : 1; i < rows.size(); ++i) {
      text_ += fits ? aligned_row(rows[i], widths, i == 0) : stacked_row(rows[i], rows[0]);
    }
  }

  [[nodiscard]] std::string aligned_row(const TableRow& row, const std::vector<std::size_t>& widths,
                                        bool is_header) const {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += "  " + pad(is_header ? style_.paint(Look::bold, row[column]) : row[column],
                         column + 1 < row.size() ? widths[column] : 0);
    }
    return line + "\n";
  }

  /// A row that is too wide becomes a list entry.
  [[nodiscard]] std::string stacked_row(const TableRow& row, const TableRow& header) const {
    std::string lines = style_.wrap(row[0], "  - ");
    for (std::size_t column = 1; column < row.size(); ++column) {
      if (row[column].empty()) continue;
      lines +=
          style_.wrap(style_.paint(Look::dim, header[column] + ":") + " " + row[column], "      ");
    }
    return lines;
  }

  std::vector<std::string> lines_;
  std::string folder_;
  Style style_;
  std::size_t at_ = 0;
  std::string text_;
};

}  // namespace

std::string markdown_text(std::string_view markdown, const std::string& folder, Style style) {
  style.width = style.width == 0 ? widest_prose : std::min(style.width, widest_prose);
  return Layout(markdown, folder, style).finish();
}

}  // namespace dojo
