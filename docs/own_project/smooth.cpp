#include "smooth.hpp"

void smooth(Kokkos::View<double*> signal) {
#ifdef IN_PLACE
  const Kokkos::View<double*> old = signal;
#else
  const Kokkos::View<double*> old("old", signal.size());
  Kokkos::deep_copy(old, signal);
#endif
  Kokkos::parallel_for(
      "smooth", Kokkos::RangePolicy<>(1, signal.size() - 1),
      KOKKOS_LAMBDA(int i) { signal(i) = (old(i - 1) + old(i) + old(i + 1)) / 3; });
}
