#pragma once
#include <dojo/backend.hpp>

namespace answer {

/// What the answer's Wave is made of.
struct WaveData {
  Kokkos::View<double*, dojo::Exec> height;
  Kokkos::View<double*, dojo::Exec> velocity;
  double dt;
};

/// Launches the Wave with the tag Kick. Returns false if a const Wave cannot be called so.
bool kick(const WaveData& data);

/// Likewise with the tag Drift.
bool drift(const WaveData& data);

void time_step(const WaveData& data);

}  // namespace answer
