#include "adapter.hpp"

#include <class_lambda.hpp>

// Each fence keeps the Sensor alive for its kernel, so that a captured `this` is reported as the
// host pointer that it is, and not as a dangling one.

void answer::remove_offset(Kokkos::View<double*, dojo::Exec> readings, double offset) {
  const ::Sensor<dojo::Exec> sensor(readings, offset);
  sensor.remove_offset();
  Kokkos::fence("dojo::check");
}

void answer::apply_gains(Kokkos::View<double*, dojo::Exec> readings, double offset,
                         const std::vector<double>& gains) {
  const ::Sensor<dojo::Exec> sensor(readings, offset);
  sensor.apply_gains(gains);
  Kokkos::fence("dojo::check");
}
