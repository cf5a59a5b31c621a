#include "adapter.hpp"

#include <histogram.hpp>

namespace answer {

void histogram(Kokkos::View<const int*, dojo::Exec> values, int bin_width,
               Kokkos::View<int*, dojo::Exec> counts) {
  ::histogram<dojo::Exec>(values, bin_width, counts);
}

}  // namespace answer
