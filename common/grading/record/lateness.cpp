#include "grading/record/lateness.hpp"

#include <algorithm>

namespace dojo::grading {
namespace {

Lateness unknown_lateness(const std::string& doubt) {
  return {{0, DaysLate::any_number}, doubt, true};
}

Lateness lateness_of_file(const Arrival& arrival, const ClassMember& member,
                          const LatePolicy& policy) {
  if (arrival.platform == Platform::single) return {};
  if (arrival.time && !policy.due) {
    return unknown_lateness("Late work has a penalty, but [late] in the assignment has no due.");
  }
  if (arrival.time) return {{policy.days_late(*arrival.time), policy.days_late(*arrival.time)}, ""};
  if (arrival.platform == Platform::canvas && !arrival.marked_late) return {};
  if (arrival.platform == Platform::canvas) {
    // The flag goes by Canvas's own deadline, to the second.
    if (!policy.due && policy.grace_minutes == 0) {
      return {{1, DaysLate::any_number}, "Canvas says that it was late, but not by how much."};
    }
    return {{0, DaysLate::any_number},
            "Canvas says that it was late, but not whether it missed the assignment's due and "
            "grace, or by how much."};
  }
  if (member.worksheet_days && arrival.marked_late) {
    return {{0, member.worksheet_days->most},
            "Moodle's worksheet has the time of a later upload, and not that of the graded work."};
  }
  if (member.worksheet_days) {
    return {*member.worksheet_days,
            "Moodle's worksheet is not exact enough to tell how late it was."};
  }
  return unknown_lateness(
      arrival.platform == Platform::moodle
          ? "Late work has a penalty, and only a current grading worksheet in English, passed with "
            "--gradebook, says who was late."
          : "Late work has a penalty, but this download does not say who was late.");
}

}  // namespace

Lateness lateness_of(const ClassMember& member, const LatePolicy& policy) {
  const auto counts = [](const Answer& a) { return a.holds_work() || !a.rivals.empty(); };
  const bool any_counts = std::ranges::any_of(member.answers, counts);
  Lateness whole;
  for (const Answer& answer : member.answers) {
    if (any_counts && !counts(answer)) continue;
    const Lateness own = lateness_of_file(answer.arrival, member, policy);
    const int least = std::max(whole.days.least, own.days.least);
    if (own.days.most > whole.days.most) whole = own;
    whole.days.least = least;
  }
  return whole;
}

}  // namespace dojo::grading
