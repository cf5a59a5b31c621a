#include <iostream>

#include "smooth.hpp"

int main(int argc, char* argv[]) {
  const Kokkos::ScopeGuard guard(argc, argv);
  const Kokkos::View<double*> signal("signal", 100);
  Kokkos::deep_copy(Kokkos::subview(signal, 50), 9.0);
  smooth(signal);

  double peak = 0;
  Kokkos::deep_copy(peak, Kokkos::subview(signal, 50));
  std::cout << "The spike of 9 is down to " << peak << ".\n";
  return peak < 9 ? 0 : 1;
}
