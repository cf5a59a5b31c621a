#pragma once
#include <dojo/backend.hpp>

namespace answer {

void print_once(Kokkos::View<const double**, dojo::Exec> matrix);

}  // namespace answer
