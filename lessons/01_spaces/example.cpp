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

template <class ExecSpace>
void fill_with_squares(Kokkos::View<int*, Kokkos::SharedSpace> squares) {
  const Kokkos::RangePolicy<ExecSpace> policy(0, squares.size());
  Kokkos::parallel_for("squares", policy, KOKKOS_LAMBDA(int i) { squares(i) = i * i; });
}

}  // namespace

int main(int argc, char* argv[]) {
  const Kokkos::ScopeGuard guard(argc, argv);
  describe<AppSpace>();

  const Kokkos::View<int*, Kokkos::SharedSpace> squares("squares", 100);
  fill_with_squares<AppSpace>(squares);
  Kokkos::fence();  // The kernel may still be running.

  std::cout << "12 squared is " << squares(12) << ".\n";
  return squares(12) == 144 ? EXIT_SUCCESS : EXIT_FAILURE;
}
