/// @file
/// Showing how far a run has come, and how long it will take.
#pragma once

#include <chrono>
#include <mutex>
#include <ostream>
#include <string>

namespace dojo::grading {

/// Where a run tells what it is doing.
struct Log {
  std::ostream& stream;      ///< Standard error, as a rule.
  bool is_terminal = false;  ///< Whether a line can be written over.
};

/// Such as `50/200 answers, about 6 min left`, when @p done of @p total took @p seconds.
std::string progress_text(std::size_t done, std::size_t total, double seconds);

/// Counts finished jobs: on a terminal in one line, and otherwise in a line for each tenth.
class Progress {
 public:
  /// Starts the clock for @p total jobs.
  Progress(const Log& log, std::size_t total);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// Counts one job. Thread-safe.
  void advance();

 private:
  const Log& log_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
};

}  // namespace dojo::grading
