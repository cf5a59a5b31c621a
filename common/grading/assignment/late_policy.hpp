/// @file
/// What handing in late costs.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace dojo::grading {

/// Seconds since 1970 on the course platform's own clock. Downloads name no time zone.
using ClockTime = std::int64_t;

/// The time that a calendar and a 24-hour clock show, or nothing if there is no such date.
std::optional<ClockTime> clock_time(int year, int month, int day, int hour, int minute, int second);

/// The time in a date with an English month, such as `Mar 4, 2026 905 PM` or
/// `Wednesday, 4 March 2026, 21:05`. One in digits alone can be read in two ways, and gives
/// nothing, unless it starts with the year.
std::optional<ClockTime> read_clock_time(std::string_view text);

/// How many days late some work is, as far as that is known.
struct DaysLate {
  /// More than any penalty tells apart.
  static constexpr int any_number = 10000;

  int least = 0;  ///< It is this late for certain.
  int most = 0;   ///< It is no later.
};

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
  /// The days begun in the @p seconds since the work was due; 0 within the grace.
  [[nodiscard]] int days_begun(std::int64_t seconds) const;
  /// The percentage that @p days of lateness cost.
  [[nodiscard]] double penalty_percent(int days) const;
};

}  // namespace dojo::grading
