#pragma once
#include <Kokkos_Random.hpp>
#include <cstddef>
#include <dojo/backend.hpp>
#include <string>
#include <vector>

namespace answer {

using Device = Kokkos::Device<dojo::Exec, dojo::Memory>;
using Pool = Kokkos::Random_XorShift64_Pool<Device>;
using ParticleView = Kokkos::View<double* [2], Kokkos::LayoutRight, Device>;
using FieldView = Kokkos::View<const double*, Kokkos::LayoutRight, Device>;
using PinnedMessage = Kokkos::View<double* [2], Kokkos::LayoutRight, dojo::PinnedSpace>;

/// Whether one of the answer's types is the right one.
struct TypeFact {
  bool holds;
  std::string demand;
};

std::vector<TypeFact> space_facts();
std::vector<TypeFact> array_facts();

/// Makes a View with Settings::no_init, and drops it.
void allocate(const std::string& label, int n);

/// What Settings::light_weight makes of a range.
struct Hinted {
  bool has_hint;
  int begin;
  int end;
  dojo::Exec space;
};
Hinted light_weight(const dojo::Exec& exec, int begin, int end);

Kokkos::TeamPolicy<dojo::Exec> team_policy(int level, const dojo::Exec& exec, int teams,
                                           std::size_t bytes);
/// Prints "value N" with DEVICE_PRINTF, from a kernel.
void print_from_kernel(int value);

// These throw std::logic_error while a type of task 1 or 2 is wrong.
ParticleView load_particles(const dojo::Exec& exec, const Pool& pool, int count, double max_speed);
void kick_particles(int level, const dojo::Exec& exec, const ParticleView& particles,
                    const FieldView& field, double dt, int particles_per_team);
void drift_particles(const dojo::Exec& exec, const ParticleView& particles, double dt);
ParticleView stage_on_device(const dojo::Exec& exec, const ParticleView& particles, int first,
                             int count);
PinnedMessage stage_on_host(const dojo::Exec& exec, const ParticleView& particles, int first,
                            int count);

}  // namespace answer
