#include "samples.hpp"

using Range = Kokkos::RangePolicy<dojo::Exec>;

void samples::double_in_kernel(const Vector& values) {
  Kokkos::parallel_for("double", Range(0, values.size()), KOKKOS_LAMBDA(int i) { values(i) *= 2; });
}

void samples::double_in_host_loop(const Vector& values) {
  const auto host = Kokkos::create_mirror_view(values);
  Kokkos::deep_copy(host, values);
  for (std::size_t i = 0; i < host.size(); ++i) host(i) *= 2;
  Kokkos::deep_copy(values, host);
}

void samples::idle_kernel_on(const dojo::Exec& exec) {
  Kokkos::parallel_for("idle", Range(exec, 0, 1), KOKKOS_LAMBDA(int){});
}

void samples::idle_kernel_on_default_host_space() {
  Kokkos::parallel_for("idle", Kokkos::RangePolicy<Kokkos::DefaultHostExecutionSpace>(0, 1),
                       KOKKOS_LAMBDA(int){});
}

void samples::print_indices(int count) {
  Kokkos::parallel_for(
      "print", Range(0, count), KOKKOS_LAMBDA(int i) { Kokkos::printf("index %d\n", i); });
}
