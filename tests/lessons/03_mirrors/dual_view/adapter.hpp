#pragma once
#include <Kokkos_DualView.hpp>
#include <dojo/backend.hpp>

namespace answer {

using Dual = Kokkos::DualView<double*, dojo::Exec>;

void scale_on_device(Dual data, double factor);
void set_on_host(Dual data, int i, double value);
double get_on_host(Dual data, int i);

}  // namespace answer
