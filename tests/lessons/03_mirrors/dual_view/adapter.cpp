#include "adapter.hpp"

#include <dual_view.hpp>

void answer::scale_on_device(Dual data, double factor) {
  ::scale_on_device<dojo::Exec>(data, factor);
}

void answer::set_on_host(Dual data, int i, double value) {
  ::set_on_host<dojo::Exec>(data, i, value);
}

double answer::get_on_host(Dual data, int i) { return ::get_on_host<dojo::Exec>(data, i); }
