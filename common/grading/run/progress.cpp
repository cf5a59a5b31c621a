#include "grading/run/progress.hpp"

#include <algorithm>
#include <cmath>

namespace dojo::grading {
namespace {

std::string duration_text(double seconds) {
  if (seconds < 90) return std::to_string(std::max(1L, std::lround(seconds))) + " s";
  const long minutes = std::lround(seconds / 60);
  if (minutes < 90) return std::to_string(minutes) + " min";
  return std::to_string(minutes / 60) + " h " + std::to_string(minutes % 60) + " min";
}

}  // namespace

std::string progress_text(std::size_t done, std::size_t total, double seconds) {
  std::string count = std::to_string(done) + "/" + std::to_string(total) + " answers";
  if (done == 0) return count;
  if (done == total) return count + " in " + duration_text(seconds);
  const double each = seconds / static_cast<double>(done);
  return count + ", about " + duration_text(each * static_cast<double>(total - done)) + " left";
}

Progress::Progress(const Log& log, std::size_t total) : log_(log), total_(total) {
  if (log_.is_terminal && total_ > 0)
    log_.stream << "  " << progress_text(0, total_, 0) << std::flush;
}

Progress::~Progress() {
  if (log_.is_terminal && total_ > 0) log_.stream << '\n';
}

void Progress::advance() {
  const std::scoped_lock lock(mutex_);
  ++done_;
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  const std::string text = progress_text(done_, total_, elapsed.count());
  if (log_.is_terminal) {
    log_.stream << "\r\x1b[K  " << text << std::flush;
  } else if (10 * done_ / total_ != 10 * (done_ - 1) / total_) {
    log_.stream << "  " << text << '\n' << std::flush;
  }
}

}  // namespace dojo::grading
