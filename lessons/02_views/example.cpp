// A heated plate as a rank-2 View: shared, copied, sliced, and laid over a std::vector.
#include <Kokkos_Core.hpp>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

// Shared memory, so that the host may look at the results in place.
using Plate = Kokkos::View<double**, Kokkos::SharedSpace>;

void warm_up(Plate plate) {
  Kokkos::parallel_for(
      "warm_up", plate.extent(0), KOKKOS_LAMBDA(int i) {
        for (int j = 0; j < plate.extent_int(1); ++j) plate(i, j) += 20.0;
      });
}

bool handles_share_and_copies_do_not() {
  Plate plate("plate", 4, 6);  // 24 zeros
  Plate alias = plate;         // the same 24 elements

  Plate before(Kokkos::view_alloc(Kokkos::WithoutInitializing, "before"), 4, 6);
  Kokkos::deep_copy(before, plate);  // destination first

  warm_up(plate);
  Kokkos::fence();
  return alias(2, 3) == 20.0 && before(2, 3) == 0.0;
}

bool a_slice_writes_through() {
  Plate plate("plate", 4, 6);
  auto heater = Kokkos::subview(plate, 0, Kokkos::make_pair(2, 5));  // (0, 2), (0, 3) and (0, 4)
  Kokkos::deep_copy(heater, 100.0);

  std::cout << "One step down is " << plate.stride(0) << " elements, and one step across is "
            << plate.stride(1) << ".\n";
  return heater.extent(0) == 3 && plate(0, 4) == 100.0 && plate(0, 5) == 0.0;
}

bool a_view_can_borrow() {
  std::vector<double> readings{18.5, 19.0, 21.5};
  Kokkos::View<double*, Kokkos::HostSpace, Kokkos::MemoryTraits<Kokkos::Unmanaged>> borrowed(
      readings.data(), readings.size());
  borrowed(1) = 20.0;
  return readings[1] == 20.0;
}

}  // namespace

int main(int argc, char* argv[]) {
  const Kokkos::ScopeGuard guard(argc, argv);
  const bool right =
      handles_share_and_copies_do_not() && a_slice_writes_through() && a_view_can_borrow();
  std::cout << (right ? "All three hold.\n" : "Something is wrong.\n");
  return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
