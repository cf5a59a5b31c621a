#include "adapter.hpp"

#include <print_once.hpp>

void answer::print_once(Kokkos::View<const double**, dojo::Exec> matrix) {
  ::print_once<dojo::Exec>(matrix);
}
