#include "adapter.hpp"

#include <thread_workspace.hpp>

void answer::thread_workspace(Kokkos::View<const double**, dojo::Exec> samples,
                              Kokkos::View<int*, dojo::Exec> median_column) {
  ::thread_workspace<dojo::Exec>(samples, median_column);
}
