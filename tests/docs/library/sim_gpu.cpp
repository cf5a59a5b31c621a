// The examples of SimGpu's names in docs/library.md.
#include <cstdlib>
#include <dojo/sim_gpu.hpp>
#include <iostream>

namespace {

void require(bool holds) {
  if (!holds) Kokkos::abort("an example's claim does not hold");
}

void spaces() {
  const dojo::SimGpu gpu;
  const Kokkos::View<double*, dojo::SimGpuSpace> device("device", 8);
  const Kokkos::View<double*, dojo::SimGpuSharedSpace> shared("shared", 8);
  const Kokkos::View<double*, dojo::SimGpuHostPinnedSpace> pinned("pinned", 8);
  Kokkos::deep_copy(gpu, device, 2.0);
  Kokkos::deep_copy(gpu, shared, device);
  Kokkos::deep_copy(gpu, pinned, device);
  require(dojo::sim::pending_operations(gpu) > 0);
  gpu.fence();
  require(shared(0) == 2 && pinned(0) == 2);
}

void counters() {
  const Kokkos::View<double*> x("x", 32);
  Kokkos::fence();
  dojo::sim::reset_counters();
  dojo::sim::trace_mark("fill x");
  Kokkos::parallel_for("fill", 32, KOKKOS_LAMBDA(int i) { x(i) = i; });
  Kokkos::fence();
  const dojo::sim::Counters cost = dojo::sim::counters();
  require(cost.stores == 32 && cost.store_transactions == 8);
  require(cost.busiest_thread == 1);
}

void reports() {
  dojo::sim::set_fault_handler([](const dojo::sim::Fault& fault) {
    std::cerr << fault.file << ':' << fault.line << ": " << fault.kind << '\n' << fault.text;
  });
  const Kokkos::View<double*> x("x", 8);
  Kokkos::deep_copy(x, 1.0);
  const auto mirror = Kokkos::create_mirror_view(x);
  if (mirror(0) != 1) {  // Nothing was copied back, and SimGpu can say so.
    for (const std::string& cause : dojo::sim::take_suspicions()) std::cerr << cause << '\n';
  }
}

}  // namespace

int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  spaces();
  counters();
  reports();
}
