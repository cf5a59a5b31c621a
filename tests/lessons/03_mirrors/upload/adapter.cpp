#include "adapter.hpp"

#include <upload.hpp>

Kokkos::View<double*, dojo::Exec> answer::upload(const std::vector<double>& values) {
  return ::upload<dojo::Exec>(values);
}
