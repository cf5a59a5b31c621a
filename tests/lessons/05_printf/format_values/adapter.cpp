#include "adapter.hpp"

#include <format_values.hpp>

void answer::format_values(std::size_t first, Kokkos::View<const std::int64_t*, dojo::Exec> ids,
                           Kokkos::View<const double*, dojo::Exec> masses) {
  ::format_values<dojo::Exec>(first, ids, masses);
}
