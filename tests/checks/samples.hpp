/// @file
/// Small answers for the check library to judge.
#pragma once
#include <dojo/backend.hpp>

namespace samples {

using Vector = Kokkos::View<double*, dojo::Exec>;

void double_in_kernel(const Vector& values);
void double_in_host_loop(const Vector& values);
void idle_kernel_on(const dojo::Exec& exec);
void idle_kernel_on_default_host_space();
void print_indices(int count);

}  // namespace samples
