#include "adapter.hpp"

#include <find_bad_values.hpp>

void answer::find_bad_values(Kokkos::View<double*, dojo::Exec> values, double limit) {
  ::find_bad_values<dojo::Exec>(values, limit);
}
