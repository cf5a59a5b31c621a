// A layer in miniature: temporary device memory that is allocated once, and lent out many times.
#include <Kokkos_Core.hpp>
#include <cstdio>

using Exec = Kokkos::DefaultExecutionSpace;

template <class ExecSpace>
class Workspace {
 public:
  // The contents are unspecified, and the View is good until the next call.
  Kokkos::View<double*, ExecSpace> borrow(const ExecSpace& exec, int n) {
    if (n > memory_.extent_int(0)) {
      memory_ = {};  // Free first, so that the old and the new need not both fit.
      memory_ = Kokkos::View<double*, ExecSpace>(
          Kokkos::view_alloc(exec, Kokkos::WithoutInitializing, "workspace"), n);
      ++allocations_;
    }
    return Kokkos::subview(memory_, Kokkos::make_pair(0, n));
  }

  [[nodiscard]] int allocations() const { return allocations_; }

 private:
  Kokkos::View<double*, ExecSpace> memory_;
  int allocations_ = 0;
};

// The area under x^2 from 0 to 1, from n + 1 samples.
template <class ExecSpace>
double area(const ExecSpace& exec, Workspace<ExecSpace>& workspace, int n) {
  const auto samples = workspace.borrow(exec, n + 1);
  Kokkos::parallel_for(
      "sample", Kokkos::RangePolicy<ExecSpace>(exec, 0, n + 1),
      KOKKOS_LAMBDA(int i) { samples(i) = (1.0 * i / n) * (1.0 * i / n); });
  double sum = 0;
  Kokkos::parallel_reduce(
      "trapezoids", Kokkos::RangePolicy<ExecSpace>(exec, 0, n),
      KOKKOS_LAMBDA(int i, double& partial) { partial += (samples(i) + samples(i + 1)) / 2; }, sum);
  return sum / n;
}

int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  const Exec exec;
  Workspace<Exec> workspace;
  bool right = true;
  for (const int n : {400, 100, 300}) {
    const double result = area(exec, workspace, n);
    std::printf("%d intervals: %.6f\n", n, result);
    right = right && Kokkos::abs(result - 1.0 / 3) < 1e-4;
  }
  std::printf("allocations: %d\n", workspace.allocations());
  return right && workspace.allocations() == 1 ? 0 : 1;
}
