#include "adapter.hpp"

#include <scratch_levels.hpp>

int answer::scratch_level(std::size_t bytes) { return ::scratch_level<dojo::Exec>(bytes); }

void answer::rotate_rows(Kokkos::View<double**, dojo::Exec> matrix, int shift) {
  ::rotate_rows<dojo::Exec>(matrix, shift);
}
