#include <cstddef>
#include <dojo/checks.hpp>
#include <string>
#include <vector>

#include "adapter.hpp"

using namespace dojo::check;

namespace {

/// A wave on the device, beside the values that it should hold.
struct WaveCase {
  std::vector<double> height;
  std::vector<double> velocity;
  answer::WaveData device;

  explicit WaveCase(int n)
      : height(random_doubles(n)),
        velocity(random_doubles(n)),
        device{on_device("height", height), on_device("velocity", velocity),
               random_int(1, 7) / 8.0} {}

  void expect_kick() {
    const std::size_t n = height.size();
    for (std::size_t i = 0; i < n; ++i) {
      velocity[i] += device.dt * (height[(i + n - 1) % n] - 2 * height[i] + height[(i + 1) % n]);
    }
  }

  void expect_drift() {
    for (std::size_t i = 0; i < height.size(); ++i) height[i] += device.dt * velocity[i];
  }

  [[nodiscard]] Result is_as_expected() const {
    if (Result same = same_values("velocity", device.velocity, velocity); !same) return same;
    return same_values("height", device.height, height);
  }
};

}  // namespace

TEST(Functor, kick_changes_the_velocities) {
  for (const int n : sizes) {
    WaveCase wave(n);
    DOJO_ASSERT(answer::kick(wave.device))
        << "Wave has no const operator() that takes the tag Kick and an index.";
    wave.expect_kick();
    DOJO_ASSERT(wave.is_as_expected());
  }
}

TEST(Functor, drift_changes_the_heights) {
  for (const int n : sizes) {
    WaveCase wave(n);
    DOJO_ASSERT(answer::drift(wave.device))
        << "Wave has no const operator() that takes the tag Drift and an index.";
    wave.expect_drift();
    DOJO_ASSERT(wave.is_as_expected());
  }
}

TEST(Functor, a_time_step_kicks_and_then_drifts) {
  for (const int n : sizes) {
    WaveCase wave(n);
    const Events events = record([&] { answer::time_step(wave.device); });
    wave.expect_kick();
    wave.expect_drift();
    DOJO_ASSERT(wave.is_as_expected());
    if (n > 1) {
      DOJO_ASSERT(computed_in_parallel(events));
    }
  }
}
