#include "adapter.hpp"

#include <portable_settings.hpp>
#include <stdexcept>
#include <type_traits>

namespace answer {
namespace {

using Plain = ::Settings<dojo::Exec, dojo::PinnedSpace, false, 0>;
using Aware = ::Settings<dojo::Exec, dojo::PinnedSpace, true, 1>;
using std::is_same_v;

template <class S>
constexpr bool has_arrays = is_same_v<typename ::Particles<S>::array_layout, Kokkos::LayoutRight> &&
                            is_same_v<typename ::Particles<S>::device_type, Device>;

template <class S, class Staging>
constexpr bool has_types =
    has_arrays<S> && is_same_v<typename S::CLayout, Kokkos::LayoutRight> &&
    is_same_v<typename S::RandomPool, Pool> && is_same_v<typename S::StagingSpace, Staging>;

/// Calls @p use with the settings. While their types are wrong, it is not even compiled.
template <class Result, class S, class Use>
Result with_settings([[maybe_unused]] const Use& use) {
  if constexpr (has_types<Plain, dojo::PinnedSpace> && has_types<Aware, dojo::Memory>) {
    return use(S());
  } else {
    throw std::logic_error("This task needs the types of tasks 1 and 2. Finish those first.");
  }
}

}  // namespace

std::vector<TypeFact> space_facts() {
  using Host = Kokkos::DefaultHostExecutionSpace;
  return {{is_same_v<Plain::DeviceMemory, dojo::Memory>,
           "DeviceMemory should be the memory space of ExecSpace."},
          {is_same_v<Plain::DeviceType, Device>,
           "DeviceType should be the Kokkos::Device of DeviceExec and DeviceMemory."},
          {is_same_v<Plain::HostExec, Host>,
           "HostExec should be Kokkos's default host execution space."},
          {is_same_v<Plain::HostType, Kokkos::Device<Host, Kokkos::HostSpace>>,
           "HostType should be the Kokkos::Device of HostExec and Kokkos::HostSpace."},
          {is_same_v<Plain::StagingSpace, dojo::PinnedSpace>,
           "Without GPU-aware MPI, StagingSpace should be PinnedSpace."},
          {is_same_v<Aware::StagingSpace, dojo::Memory>,
           "With GPU-aware MPI, StagingSpace should be DeviceMemory."}};
}

std::vector<TypeFact> array_facts() {
  return {{is_same_v<Plain::CLayout, Kokkos::LayoutRight>,
           "CLayout should be the layout whose last index is contiguous."},
          {is_same_v<Plain::RandomPool, Pool>,
           "RandomPool should be Kokkos::Random_XorShift64_Pool, with DeviceType as its argument."},
          {has_arrays<Plain>, "DeviceArray should be a View in CLayout on DeviceType."}};
}

void allocate(const std::string& label, int n) {
  const Kokkos::View<double*, Kokkos::LayoutRight, Device> view(Plain::no_init(label), n);
}

Hinted light_weight(const dojo::Exec& exec, int begin, int end) {
  const auto policy = Plain::light_weight(Kokkos::RangePolicy<dojo::Exec>(exec, begin, end));
  using Hint = std::remove_const_t<decltype(policy)>::work_item_property;
  return {is_same_v<Hint, Kokkos::Experimental::WorkItemProperty::HintLightWeight_t>,
          static_cast<int>(policy.begin()), static_cast<int>(policy.end()), policy.space()};
}

Kokkos::TeamPolicy<dojo::Exec> team_policy(int level, const dojo::Exec& exec, int teams,
                                           std::size_t bytes) {
  return level == 0 ? Plain::team_policy(exec, teams, bytes)
                    : Aware::team_policy(exec, teams, bytes);
}

void print_from_kernel(int value) {
  Kokkos::parallel_for(
      "print_from_kernel", Kokkos::RangePolicy<dojo::Exec>(value, value + 1),
      KOKKOS_LAMBDA(int i [[maybe_unused]]) { DEVICE_PRINTF("value %d\n", i); });
}

ParticleView load_particles(const dojo::Exec& exec, const Pool& pool, int count, double max_speed) {
  return with_settings<ParticleView, Plain>([&](auto settings) {
    return ::load_particles<decltype(settings)>(exec, pool, count, max_speed);
  });
}

void kick_particles(int level, const dojo::Exec& exec, const ParticleView& particles,
                    const FieldView& field, double dt, int particles_per_team) {
  const auto kick = [&](auto settings) {
    ::kick_particles<decltype(settings)>(exec, particles, field, dt, particles_per_team);
  };
  if (level == 0) {
    with_settings<void, Plain>(kick);
  } else {
    with_settings<void, Aware>(kick);
  }
}

void drift_particles(const dojo::Exec& exec, const ParticleView& particles, double dt) {
  with_settings<void, Plain>(
      [&](auto settings) { ::drift_particles<decltype(settings)>(exec, particles, dt); });
}

ParticleView stage_on_device(const dojo::Exec& exec, const ParticleView& particles, int first,
                             int count) {
  return with_settings<ParticleView, Aware>([&](auto settings) {
    return ::stage_particles<decltype(settings)>(exec, particles, first, count);
  });
}

PinnedMessage stage_on_host(const dojo::Exec& exec, const ParticleView& particles, int first,
                            int count) {
  return with_settings<PinnedMessage, Plain>([&](auto settings) {
    return ::stage_particles<decltype(settings)>(exec, particles, first, count);
  });
}

}  // namespace answer
