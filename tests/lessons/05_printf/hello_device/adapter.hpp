#pragma once
#include <dojo/backend.hpp>

namespace answer {

void hello_device(Kokkos::View<const int*, dojo::Exec> values);

}  // namespace answer
