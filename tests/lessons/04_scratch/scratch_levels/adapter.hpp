#pragma once
#include <cstddef>
#include <dojo/backend.hpp>

namespace answer {

int scratch_level(std::size_t bytes);
void rotate_rows(Kokkos::View<double**, dojo::Exec> matrix, int shift);

}  // namespace answer
