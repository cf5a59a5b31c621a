// A first Kokkos program: a kernel writes a table of squares, and the host reads it.
#include <Kokkos_Core.hpp>
#include <cstdlib>
#include <iostream>

#ifdef APP_USE_CUDA
#ifndef KOKKOS_ENABLE_CUDA
#error "APP_USE_CUDA needs a Kokkos that was built with -DKokkos_ENABLE_CUDA=ON"
#endif
using AppSpace = Kokkos::Cuda;
#else
using AppSpace = Kokkos::DefaultExecutionSpace;
#endif

namespace {

template <class ExecSpace>
void describe() {
  using Memory = typename ExecSpace::memory_space;
  std::cout << "Kernels run on " << ExecSpace::name() << " and work on " << Memory::name()
            << " memory.\n";

  constexpr bool reaches_host =
      Kokkos::SpaceAccessibility<ExecSpace, Kokkos::HostSpace>::accessible;
  std::cout << "They " << (reaches_host ? "can" : "cannot") << " read a std::vector.\n";
}

void fill_with_squares(Kokkos::View<int*, Kokkos::SharedSpace> squares) {
  const int n = squares.extent_int(0);
  Kokkos::parallel_for("squares", n, KOKKOS_LAMBDA(int i) { squares(i) = i * i; });
}

template <class ExecSpace>
void add_one(Kokkos::View<int*, Kokkos::SharedSpace> numbers) {
  const Kokkos::RangePolicy<ExecSpace> policy(0, numbers.size());
  Kokkos::parallel_for("add_one", policy, KOKKOS_LAMBDA(int i) { numbers(i) += 1; });
}

}  // namespace

int main(int argc, char* argv[]) {
  const Kokkos::ScopeGuard guard(argc, argv);
  describe<AppSpace>();

  const Kokkos::View<int*, Kokkos::SharedSpace> squares("squares", 100);
  fill_with_squares(squares);
  Kokkos::fence();  // The kernel may still be running.
  std::cout << "12 squared is " << squares(12) << ".\n";

  add_one<Kokkos::DefaultHostExecutionSpace>(squares);
  Kokkos::fence();
  return squares(12) == 145 ? EXIT_SUCCESS : EXIT_FAILURE;
}
