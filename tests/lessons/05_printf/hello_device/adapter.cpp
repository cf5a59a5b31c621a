#include "adapter.hpp"

#include <hello_device.hpp>

void answer::hello_device(Kokkos::View<const int*, dojo::Exec> values) {
  ::hello_device<dojo::Exec>(values);
}
