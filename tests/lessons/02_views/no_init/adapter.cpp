#include "adapter.hpp"

#include <no_init.hpp>

Kokkos::View<double*, dojo::Exec> answer::evenly_spaced(int n, double start, double step) {
  return ::evenly_spaced<dojo::Exec>(n, start, step);
}
