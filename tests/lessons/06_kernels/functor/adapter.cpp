#include "adapter.hpp"

#include <functor.hpp>
#include <type_traits>

namespace answer {

using GivenWave = ::Wave<dojo::Exec>;

template <class Tag>
bool launch_with_tag([[maybe_unused]] const WaveData& data) {
  constexpr bool callable = std::is_invocable_v<const GivenWave&, Tag, int>;
  if constexpr (callable) {
    Kokkos::parallel_for("Wave", Kokkos::RangePolicy<dojo::Exec, Tag>(0, data.height.size()),
                         GivenWave{data.height, data.velocity, data.dt});
  }
  return callable;
}

bool kick(const WaveData& data) { return launch_with_tag<::Kick>(data); }

bool drift(const WaveData& data) { return launch_with_tag<::Drift>(data); }

void time_step(const WaveData& data) {
  ::time_step<dojo::Exec>(GivenWave{data.height, data.velocity, data.dt});
}

}  // namespace answer
