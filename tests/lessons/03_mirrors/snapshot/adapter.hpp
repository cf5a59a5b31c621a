#pragma once
#include <dojo/backend.hpp>

namespace answer {

using Field = Kokkos::View<double**, dojo::Exec>;

Field::host_mirror_type snapshot(Field field);

}  // namespace answer
