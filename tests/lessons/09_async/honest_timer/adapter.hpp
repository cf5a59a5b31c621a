#pragma once
#include <dojo/backend.hpp>
#include <functional>

namespace answer {

/// Has the members of Kokkos::Timer, and shows the time that the check sets.
class ModelTimer {
 public:
  static inline double now = 0;
  static inline int readings = 0;

  void reset() { start_ = now; }
  [[nodiscard]] double seconds() const {
    ++readings;
    return now - start_;
  }

 private:
  double start_ = now;
};

double seconds_per_call(const dojo::Exec& exec, const std::function<void()>& work, int repeats);

}  // namespace answer
