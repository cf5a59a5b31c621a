#include "adapter.hpp"

#include <min_location.hpp>

namespace answer {

Smallest min_location(Kokkos::View<const double*, dojo::Exec> values) {
  const auto found = ::min_location<dojo::Exec>(values);
  return {found.value, found.index};
}

}  // namespace answer
