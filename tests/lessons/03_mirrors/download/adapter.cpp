#include "adapter.hpp"

#include <download.hpp>

std::vector<double> answer::download(Kokkos::View<const double*, dojo::Exec> values) {
  return ::download<dojo::Exec>(values);
}
