#include "grading/assignment/late_policy.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

#include "runner/support/text.hpp"

namespace dojo::grading {

std::optional<ClockTime> clock_time(int year, int month, int day, int hour, int minute,
                                    int second) {
  std::tm parts{};
  parts.tm_year = year - 1900;
  parts.tm_mon = month - 1;
  parts.tm_mday = day;
  parts.tm_hour = hour;
  parts.tm_min = minute;
  parts.tm_sec = second;
  const ClockTime time = timegm(&parts);
  // timegm() turns 31 February into a day in March.
  const bool exists = parts.tm_mon == month - 1 && parts.tm_mday == day && parts.tm_min == minute;
  return exists ? std::optional(time) : std::nullopt;
}

std::optional<ClockTime> read_clock_time(std::string_view text) {
  // Newer systems put a narrow space before "PM".
  std::string plain = replace_all(replace_all(text, "\u202F", " "), "\u00A0", " ");
  std::erase_if(plain, [](char c) { return c == ',' || c == '.'; });
  // File names have no colon.
  std::ranges::replace(plain, '_', ':');
  const auto words = split(trim(plain), ' ');
  const std::string& time =
      words[words.size() - (words.size() > 1 && words.back().size() == 2 ? 2 : 1)];
  if (!contains(time, ":") && time.size() >= 3)
    plain.insert(plain.rfind(time) + time.size() - 2, ":");
  for (const char* weekday : {"", "%a "}) {
    for (const char* date : {"%d %b %Y ", "%b %d %Y ", "%Y-%m-%d "}) {
      for (const char* clock : {"%I:%M %p", "%H:%M", "%I:%M:%S %p", "%H:%M:%S"}) {
        std::tm parts{};
        const std::string format = std::string(weekday) + date + clock;
        const char* end = strptime(plain.c_str(), format.c_str(), &parts);
        if (end == nullptr || !trim(end).empty() || parts.tm_year < 100) continue;
        return clock_time(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, parts.tm_hour,
                          parts.tm_min, parts.tm_sec);
      }
    }
  }
  return std::nullopt;
}

int LatePolicy::days_late(ClockTime handed_in) const {
  return due ? days_begun(handed_in - *due) : 0;
}

int LatePolicy::days_begun(std::int64_t seconds) const {
  if (static_cast<double>(seconds) <= grace_minutes * 60) return 0;
  return static_cast<int>(std::ceil(static_cast<double>(seconds) / (24 * 60 * 60)));
}

double LatePolicy::penalty_percent(int days) const {
  return days > 0 ? std::min(max_percent, percent + (percent_per_day * days)) : 0;
}

}  // namespace dojo::grading
