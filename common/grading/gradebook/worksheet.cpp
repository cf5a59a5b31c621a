#include "grading/gradebook/worksheet.hpp"

#include <algorithm>
#include <map>

namespace dojo::grading {
namespace {

// Seconds after the deadline, from first to last.
struct Span {
  std::int64_t first = 0;
  std::int64_t last = 0;
};

// Such as "2 days 3 hours". Moodle gives the two largest units, cuts off the rest, and leaves out a
// second unit that is 0.
std::optional<Span> read_duration(const std::string& text) {
  // Each unit, and the next smaller.
  static const std::map<std::string, std::pair<std::int64_t, std::int64_t>> units{
      {"year", {31536000, 86400}}, {"day", {86400, 3600}}, {"hour", {3600, 60}}, {"min", {60, 1}},
      {"minute", {60, 1}},         {"sec", {1, 1}},        {"second", {1, 1}}};
  const auto words = split(text, ' ');
  if (words.size() % 2 != 0) return std::nullopt;
  Span span;
  std::int64_t precision = 0;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    const std::string& word = words[i + 1];
    const auto unit = units.find(word.ends_with('s') ? word.substr(0, word.size() - 1) : word);
    const auto count = parse_decimal(words[i]);
    if (unit == units.end() || !count || *count < 0 || *count > 1000) return std::nullopt;
    span.first += static_cast<std::int64_t>(*count) * unit->second.first;
    if (i == 0) precision = unit->second.second;
  }
  span.last = span.first + precision - 1;
  return span;
}

// Such as "Submitted for grading - 2 days 3 hours late - Graded".
std::optional<Span> read_status(const std::string& status) {
  if (!status.starts_with("submitted") && !status.starts_with("draft") &&
      !status.starts_with("reopened")) {
    return std::nullopt;
  }
  constexpr std::int64_t long_ago = std::int64_t{DaysLate::any_number} * 86400;
  for (const std::string& part : split(status, '-')) {
    const std::string remark = trim(part);
    if (!contains(" " + remark, " late")) continue;
    const auto span = read_duration(trim(remark.substr(0, remark.rfind("late"))));
    return span.value_or(Span{1, long_ago});
  }
  return Span{-long_ago, 0};
}

}  // namespace

std::optional<DaysLate> worksheet_lateness(const Row& header, const Row& row,
                                           const LatePolicy& policy) {
  const std::string status = fold_label(row.at(header.find("Status")));
  std::optional<Span> span = read_status(status);
  const auto time = read_clock_time(row.at(header.find("Last modified (submission)")));
  const auto own_due = read_clock_time(row.at(header.find("Due date")));
  const bool extended = contains(status, "extension") || own_due > policy.due;
  if (time && policy.due && !extended && !status.starts_with("no submission")) {
    // The time has no seconds. The status can supply them, if it goes by the same deadline.
    const Span by_time{*time - *policy.due, *time - *policy.due + 59};
    const bool agree = span && span->first <= by_time.last && by_time.first <= span->last;
    span = agree ? Span{std::max(span->first, by_time.first), std::min(span->last, by_time.last)}
                 : by_time;
  }
  if (!span) return std::nullopt;
  return DaysLate{policy.days_begun(span->first), policy.days_begun(span->last)};
}

}  // namespace dojo::grading
