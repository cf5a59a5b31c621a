/// @file
/// What handing in late costs.
#pragma once

#include <cstdint>
#include <optional>

namespace dojo::grading {

/// Seconds since 1970 on the course platform's own clock. Downloads name no time zone.
using ClockTime = std::int64_t;

/// The time that a calendar and a 24-hour clock show, or nothing if there is no such date.
std::optional<ClockTime> clock_time(int year, int month, int day, int hour, int minute, int second);

/// A penalty, in percent of what the student earned.
struct LatePolicy {
  std::optional<ClockTime> due;  ///< For platforms that tell when a file came in.
  double grace_minutes = 0;      ///< Work that is later than #due by no more than this is on time.
  double percent = 0;            ///< Taken once from all late work.
  double percent_per_day = 0;    ///< Taken for each day that has begun.
  double max_percent = 100;      ///< The most that is taken.

  /// Whether being late costs anything.
  [[nodiscard]] bool has_penalty() const { return percent > 0 || percent_per_day > 0; }
  /// The days begun between #due and @p handed_in; 0 if it is on time or there is no due date.
  [[nodiscard]] int days_late(ClockTime handed_in) const;
  /// The percentage that @p days of lateness cost.
  [[nodiscard]] double penalty_percent(int days) const;
};

}  // namespace dojo::grading
