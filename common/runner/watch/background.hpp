/// @file
/// The work that watch mode does while it waits for keys.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "runner/judge/judge.hpp"
#include "runner/support/places.hpp"

namespace dojo {

/// A thread that is cancelled, and waited for, when this object goes.
class BackgroundWork {
 public:
  /// Starts @p work, which must throw nothing but Cancelled.
  explicit BackgroundWork(std::function<void(const Cancellation&)> work);
  ~BackgroundWork();
  BackgroundWork(const BackgroundWork&) = delete;
  BackgroundWork& operator=(const BackgroundWork&) = delete;

  /// Whether the work has run to its end, so that what it wrote may be read.
  [[nodiscard]] bool finished() const { return finished_; }

 private:
  Cancellation cancellation_;
  std::atomic<bool> finished_{false};
  std::thread thread_;
};

/// Judges the student's @p answer with the toolchain as it is now. Trouble with the course or the
/// machine becomes a Status::grader_error, so that watching can go on.
Result judge_saved_answer(const Places& places, const Exercise& exercise,
                          const std::optional<std::string>& answer, const JudgeOptions& options);

/// Builds the checks of @p exercises[0], so that a save does not cancel their compile. Then judges
/// the others' files as they are, at low priority and only starting one while @p busy is false.
void work_ahead(const Places& places, const std::vector<const Exercise*>& exercises,
                const std::atomic<bool>& busy, const Cancellation& cancellation);

}  // namespace dojo
