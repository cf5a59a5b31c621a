#include "mistake.hpp"

namespace mistakes {

using SharedInts = Kokkos::View<int*, dojo::SimGpuSharedSpace>;

MISTAKE(host_reads_shared_memory, "too early", "the shared View \"out\" at (5)",
        "kernel \"fill\"") {
  const SharedInts out("out", n);
  Kokkos::parallel_for("fill", Range(0, n), KOKKOS_LAMBDA(int i) { out(i) = 1; });
  if (repaired) Kokkos::fence();
  return out(5) == 1;  // here
}

MISTAKE(host_overwrites_a_kernels_input, "too early", "host code wrote", "may still be reading") {
  const Kokkos::View<int*, dojo::SimGpuHostPinnedSpace> in("in", n);
  const Ints out("out", n);
  Kokkos::parallel_for("copy", Range(0, n), KOKKOS_LAMBDA(int i) { out(i) = in(i); });
  if (repaired) Exec().fence();
  in(5) = 9;  // here
  return element(out, 5) == 0;
}

MISTAKE(host_refills_a_staging_buffer, "too early", "the host View \"staging\"") {
  const HostInts staging("staging", n);
  const Ints target("target", n);
  Kokkos::deep_copy(Exec(), target, staging);
  if (repaired) Exec().fence();
  staging(5) = 9;  // here
  return element(target, 5) == 0;
}

MISTAKE(source_goes_out_of_scope, "too early", "freed memory that a deep_copy") {
  const Ints target("target", n);
  {
    std::vector<int> source(n, 3);
    Kokkos::deep_copy(Exec(), target, HostInts(source.data(), n));  // here
    if (repaired) Exec().fence();
  }
  return element(target, 5) == 3;
}

MISTAKE(host_reads_a_result_view, "too early", "the host View \"total\"", "kernel \"count\"") {
  const Kokkos::View<int, Kokkos::HostSpace> total("total");
  Kokkos::parallel_reduce("count", Range(0, n), KOKKOS_LAMBDA(int, int& sum) { ++sum; }, total);
  if (repaired) Exec().fence();
  return total() == n;  // here
}

MISTAKE(wrong_instance_is_fenced, "too early", "a deep_copy may still be writing") {
  const Ints values = iota();
  const Kokkos::View<int*, dojo::SimGpuHostPinnedSpace> host("host", n);
  const auto parts = Kokkos::Experimental::partition_space(Exec(), 1, 1);
  Kokkos::fence();
  Kokkos::deep_copy(parts[0], host, values);
  parts[repaired ? 0 : 1].fence();
  return host(5) == 5;  // here
}

MISTAKE(two_instances_share_a_view, "too early", "kernel \"produce\" and kernel \"consume\"") {
  const Ints between = unwritten("between");
  const Ints out("out", n);
  const auto parts = Kokkos::Experimental::partition_space(Exec(), 1, 1);
  Kokkos::parallel_for("produce", Range(parts[0], 0, n), KOKKOS_LAMBDA(int i) { between(i) = i; });
  if (repaired) parts[0].fence();
  Kokkos::parallel_for(
      "consume", Range(parts[1], 0, n), KOKKOS_LAMBDA(int i) {
        out(i) = between(i);  // here
      });
  parts[0].fence();  // Too late.
  return element(out, 5) == 5;
}

MISTAKE(copy_on_another_instance, "too early", "kernel \"iota\" and a deep_copy") {
  const HostInts host("host", n);
  const Exec other = Kokkos::Experimental::partition_space(Exec(), 1)[0];
  const Ints values = iota();
  if (repaired) Exec().fence();
  Kokkos::deep_copy(other, host, values);  // here
  Kokkos::fence();
  return host(5) == 5;
}

}  // namespace mistakes
