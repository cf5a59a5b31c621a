// This must not compile: SimGpu has no WorkGraphPolicy, and must never run one on the host instead.
#include <dojo/sim_gpu.hpp>

void launch(const Kokkos::WorkGraphPolicy<dojo::SimGpu, int>& policy) {
  Kokkos::parallel_for(policy, KOKKOS_LAMBDA(int){});
}
