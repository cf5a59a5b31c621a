#include "grading/assignment/late_policy.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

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

int LatePolicy::days_late(ClockTime handed_in) const {
  if (!due) return 0;
  const auto seconds = static_cast<double>(handed_in - *due);
  if (seconds <= grace_minutes * 60) return 0;
  return static_cast<int>(std::ceil(seconds / (24 * 60 * 60)));
}

double LatePolicy::penalty_percent(int days) const {
  return days > 0 ? std::min(max_percent, percent + (percent_per_day * days)) : 0;
}

}  // namespace dojo::grading
