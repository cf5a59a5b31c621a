#include "adapter.hpp"

#include <dojo/backend.hpp>
#include <space_traits.hpp>
#include <type_traits>

answer::RightTypes answer::right_types() {
  using Traits = ::SpaceTraits<dojo::Exec>;
  return {std::is_same_v<Traits::Memory, dojo::Memory>,
          std::is_same_v<Traits::Device, dojo::Exec::device_type>,
          std::is_same_v<Traits::Layout, dojo::Exec::array_layout>};
}

answer::HostAccess answer::host_access() {
  return {::host_can_read<Kokkos::HostSpace>(), ::host_can_read<dojo::Memory>(),
          ::host_can_read<dojo::SharedSpace>(), ::host_can_read<dojo::PinnedSpace>()};
}
