#pragma once
#include <cstddef>
#include <cstdint>
#include <dojo/backend.hpp>

namespace answer {

void format_values(std::size_t first, Kokkos::View<const std::int64_t*, dojo::Exec> ids,
                   Kokkos::View<const double*, dojo::Exec> masses);

}  // namespace answer
