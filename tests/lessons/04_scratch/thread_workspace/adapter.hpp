#pragma once
#include <dojo/backend.hpp>

namespace answer {

void thread_workspace(Kokkos::View<const double**, dojo::Exec> samples,
                      Kokkos::View<int*, dojo::Exec> median_column);

}  // namespace answer
