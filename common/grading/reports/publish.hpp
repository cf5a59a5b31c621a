/// @file
/// Writing every output of a graded class.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/gradebook/gradebook.hpp"
#include "grading/record/grades.hpp"
#include "grading/reports/review.hpp"

namespace dojo::grading {

/// What a run has to say at its end.
struct Summary {
  fs::path folder;                ///< Where the outputs are.
  std::size_t students = 0;       ///< How many handed in.
  std::size_t without_score = 0;  ///< How many of them have no score yet.
  std::optional<double> mean;     ///< Of the others.
  double max_score = 0;           ///< The assignment's points.
  Review review;                  ///< What a person should look at.
  std::string gradebook;          ///< A sentence on the filled gradebook; empty if there is none.

  /// A few lines for the terminal.
  [[nodiscard]] std::string text() const;
};

/// Writes all outputs for @p record into @p folder, with verdicts from @p store. It compiles and
/// runs nothing. If it fails, the outputs stay as they were.
Summary publish(const ClassRecord& record, const Store& store, const Overrides& overrides,
                const std::optional<Gradebook>& gradebook, const fs::path& folder);

}  // namespace dojo::grading
