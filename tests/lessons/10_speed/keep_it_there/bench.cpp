#include <array>
#include <dojo/bench.hpp>
#include <memory>
#include <numbers>

#include "adapter.hpp"

namespace dojo::bench {
namespace {

constexpr int steps = 32;
constexpr int period = 16;

/// A wave on a ramp. Smoothing leaves the ramp as it is, and shrinks the wave by a known factor.
class Signal {
 public:
  explicit Signal(int steps_taken) {
    const double phase = 2 * std::numbers::pi / period;
    const double height = std::pow(std::cos(phase / 2), 2 * steps_taken);
    for (int i = 0; i < period; ++i) wave_[i] = height * std::sin(phase * i);
  }
  double operator()(int i) const { return wave_[i % period] + 1e-6 * i; }

 private:
  std::array<double, period> wave_{};
};

}  // namespace

Workload make_workload(int elements) {
  // Sending a whole array over a bus in every step would take many seconds.
  constexpr bool has_bus = !Kokkos::SpaceAccessibility<Exec, Kokkos::HostSpace>::accessible;
  // Both ends, which stay as they are, lie where the wave is zero.
  const int n = (has_bus ? elements / 4 : elements) / period * period + 1;
  const auto values = std::make_shared<std::vector<double>>(n);
  const Signal before(0);
  for (int i = 0; i < n; ++i) (*values)[i] = before(i);

  const auto mistake = [values, n]() -> std::string {
    if (static_cast<int>(values->size()) != n) return "it changed the number of values";
    const Signal after(steps);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += is_close((*values)[i], after(i)) ? 0 : 1;
    return wrong_elements("values", wrong, n);
  };
  return {std::to_string(steps) + " steps on " + std::to_string(n) + " doubles, transfers included",
          2.0 * sizeof(double) * n * steps, [values] { answer::smooth(*values, steps); }, mistake};
}

}  // namespace dojo::bench
