#include "grading/support/csv.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"

namespace dojo::grading {
namespace {

constexpr std::uintmax_t max_table_bytes = std::uintmax_t{32} << 20;
constexpr std::size_t max_rows_above_header = 20;

// Splits text into rows as RFC 4180 describes, and leaves out the blank ones.
class RowReader {
 public:
  RowReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

  std::optional<Row> next() {
    while (position_ < text_.size()) {
      Row row{line_, {}};
      bool more = true;
      while (more) {
        row.cells.push_back(cell());
        more = position_ < text_.size() && text_[position_] == separator_;
        ++position_;
      }
      ++line_;
      const auto blank = [](const std::string& cell) { return fold_label(cell).empty(); };
      if (!std::all_of(row.cells.begin(), row.cells.end(), blank)) return row;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool quote_left_open() const { return quoted_ || ran_on_; }

 private:
  std::string cell() {
    std::string cell;
    const auto first = text_.find_first_not_of(' ', position_);
    quoted_ = first != std::string_view::npos && text_[first] == '"';
    if (quoted_) position_ = first + 1;
    for (; position_ < text_.size(); ++position_) {
      const char c = text_[position_];
      if (!quoted_ && (c == separator_ || c == '\n')) break;
      if (c == '\n') ++line_;
      if (quoted_ && c == '"') {
        quoted_ = text_.substr(position_, 2) == "\"\"";
        const auto next = text_.find_first_not_of(' ', position_ + 1);
        const bool ends_cell =
            next == std::string_view::npos || text_[next] == separator_ || text_[next] == '\n';
        // This mark opens a quotation of a later row's, and so cannot close this cell.
        ran_on_ = ran_on_ || (!quoted_ && !ends_cell && contains(cell, "\n"));
        if (!quoted_) continue;
        ++position_;
      }
      cell += c;
    }
    return cell;
  }

  std::string_view text_;
  char separator_;
  std::size_t position_ = 0;
  int line_ = 1;
  bool quoted_ = false;
  bool ran_on_ = false;
};

DecodedText table_text(const fs::path& file) {
  std::error_code unknown;
  if (const auto size = fs::file_size(file, unknown); !unknown && size > max_table_bytes) {
    throw UserError(file.string() + " is larger than " + byte_size(max_table_bytes) + ".");
  }
  const std::string bytes = read_file(file);
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw UserError(file.string() + " is a workbook or an archive. Save it as CSV.");
  }
  return read_text(file);
}

void read_body(Table& table, RowReader& reader) {
  auto& headings = table.header.cells;
  while (fold_label(headings.back()).empty()) headings.pop_back();
  while (auto row = reader.next()) {
    if (reader.quote_left_open()) table.fail(*row, "a quotation mark is never closed.");
    for (std::size_t i = headings.size(); i < row->cells.size(); ++i) {
      if (row->at(i).empty()) continue;
      table.fail(*row, "this row has more cells than the header. Put quotation marks around " +
                           std::string("a cell that holds '") + table.separator + "'.");
    }
    row->cells.resize(headings.size());
    table.rows.push_back(std::move(*row));
  }
}

}  // namespace

std::string Row::at(std::optional<std::size_t> column) const {
  if (!column || *column >= cells.size()) return {};
  return trim(replace_all(cells[*column], "\u00A0", " "));
}

std::optional<std::size_t> Row::find(std::string_view heading) const {
  const std::string wanted = fold_label(heading);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (fold_label(cells[i]) == wanted) return i;
  }
  return std::nullopt;
}

Table Table::read(const fs::path& file, const std::function<bool(const Row&)>& is_header,
                  std::string_view expected) {
  Table table;
  table.file = file;
  table.storage = table_text(file);
  const std::string text = std::exchange(table.storage.text, {});
  for (const char separator : {',', ';', '\t', ':', '|'}) {
    RowReader reader(text, separator);
    for (std::size_t i = 0; i < max_rows_above_header; ++i) {
      auto row = reader.next();
      if (!row) break;
      if (!is_header(*row)) continue;
      table.separator = separator;
      table.header = std::move(*row);
      read_body(table, reader);
      return table;
    }
  }
  const std::string start = trim(text);
  throw UserError(
      file.string() + ": found no header row. " + std::string(expected) +
      (start.empty() ? "\nThe file is empty." : "\nThe file begins: " + first_line(start, 300)));
}

std::optional<double> Table::number(const Row& row, std::optional<std::size_t> column) const {
  const std::string cell = row.at(column);
  if (cell.empty()) return std::nullopt;
  const auto value = parse_decimal(cell);
  if (!value)
    fail(row, in_quotes(cell) + " under " + in_quotes(header.at(column)) + " is not a number.");
  if (may_group_thousands(cell, ',') || (separator == ';' && may_group_thousands(cell, '.'))) {
    fail(row, in_quotes(cell) + " can be read in two ways. Write it with two decimals or none.");
  }
  return value;
}

void Table::fail(const Row& row, const std::string& problem) const {
  throw UserError(file.string() + ":" + std::to_string(row.line) + ": " + problem);
}

std::string fold_label(std::string_view text) {
  std::string folded;
  for (const char c : lower_case(replace_all(text, "\u00A0", " "))) {
    if (c != ' ' && c != '\t' && c != '\n') {
      folded += c;
    } else if (!folded.ends_with(' ')) {
      folded += ' ';
    }
  }
  return trim(folded);
}

std::optional<double> parse_decimal(std::string_view text) {
  std::string digits = trim(text);
  if (digits.starts_with('+')) digits.erase(0, 1);
  if (digits.find_first_not_of("+-0123456789.,eE") != std::string::npos) return std::nullopt;
  if (const auto mark = digits.find_last_of(".,"); mark != std::string::npos) {
    std::erase(digits, digits[mark] == '.' ? ',' : '.');
    std::replace(digits.begin(), digits.end(), ',', '.');
  }
  double value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, problem] = std::from_chars(digits.data(), end, value);
  if (problem != std::errc{} || stop != end) return std::nullopt;
  return value;
}

bool may_group_thousands(std::string_view number, char mark) {
  const auto at = number.find(mark);
  return at >= 1 && at <= 3 && number.size() == at + 4 && number[0] != '0';
}

std::string comparable_id(const std::string& id) {
  std::string plain = lower_case(trim(id));
  if (plain.starts_with("=\"") && plain.ends_with('"')) plain = plain.substr(2, plain.size() - 3);
  if (plain.starts_with('\'')) plain.erase(0, 1);
  const auto digits = std::min(plain.find_first_not_of("0123456789"), plain.size());
  const std::string rest = plain.substr(digits);
  const bool whole = rest.empty() || rest == ".0" || rest == ",0" || rest == ".00" || rest == ",00";
  if (digits == 0 || !whole) return plain;
  const auto first = std::min(plain.find_first_not_of('0'), digits - 1);
  return plain.substr(first, digits - first);
}

std::string comparable_name(std::string_view name) {
  std::string plain = lower_case(replace_all(name, "\u00A0", ""));
  std::erase_if(plain,
                [](char c) { return (c & 0x80) == 0 && (c == '_' || !is_word_character(c)); });
  return plain;
}

std::string spreadsheet_text(const std::string& text) {
  const std::string start = trim(text);
  // Moodle writes a lone dash for "never", and wants it back.
  if (start.empty() || start == "-" || parse_decimal(start)) return text;
  return contains("=+-@", start.substr(0, 1)) ? "'" + text : text;
}

std::string csv_line(const std::vector<std::string>& cells, char separator) {
  // A spreadsheet may split at another separator than ours, and find a formula behind it.
  const std::string special = std::string("\"\n\r\t;") + separator;
  std::vector<std::string> written;
  for (const auto& cell : cells) {
    const std::string text = spreadsheet_text(cell);
    const bool plain = text.find_first_of(special) == std::string::npos;
    written.push_back(plain ? text : '"' + replace_all(text, "\"", "\"\"") + '"');
  }
  return join(written, std::string(1, separator)) + '\n';
}

}  // namespace dojo::grading
