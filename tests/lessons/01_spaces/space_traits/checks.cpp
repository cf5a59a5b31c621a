#include <dojo/backend.hpp>
#include <type_traits>

namespace answer {

/// Which members of `SpaceTraits<dojo::Exec>` are the types that Kokkos names.
struct RightTypes {
  bool memory;
  bool device;
  bool layout;
};

/// What `host_can_read` says of four memory spaces.
struct HostAccess {
  bool host;
  bool own;
  bool shared;
  bool pinned;
};

RightTypes right_types() DOJO_ADAPTER({
  using Traits = ::SpaceTraits<dojo::Exec>;
  return {std::is_same_v<Traits::Memory, dojo::Memory>,
          std::is_same_v<Traits::Device, dojo::Exec::device_type>,
          std::is_same_v<Traits::Layout, dojo::Exec::array_layout>};
});

HostAccess host_access() DOJO_ADAPTER({
  return {::host_can_read<Kokkos::HostSpace>(), ::host_can_read<dojo::Memory>(),
          ::host_can_read<dojo::SharedSpace>(), ::host_can_read<dojo::PinnedSpace>()};
});

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(SpaceTraits, names_the_memory_space) {
  DOJO_EXPECT(answer::right_types().memory)
      << "`Memory` is not the memory space of " << dojo::backend_name
      << ". Every execution space names its own, as a member type.";
}

TEST(SpaceTraits, names_the_device) {
  DOJO_EXPECT(answer::right_types().device) << "`Device` should be the Kokkos::Device that pairs "
                                            << dojo::backend_name << " with its memory space.";
}

TEST(SpaceTraits, names_the_layout) {
  constexpr bool left = std::is_same_v<dojo::Exec::array_layout, Kokkos::LayoutLeft>;
  DOJO_EXPECT(answer::right_types().layout)
      << "`Layout` should be " << (left ? "LayoutLeft" : "LayoutRight") << " for "
      << dojo::backend_name << ". CPUs and GPUs differ here, so ask the execution space.";
}

TEST(SpaceTraits, knows_what_the_host_can_read) {
  const answer::HostAccess says = answer::host_access();
  DOJO_ASSERT(says.host) << "host_can_read<Kokkos::HostSpace>() should be true.";
  DOJO_ASSERT(says.own != separate_memory)
      << "host_can_read() should be " << (separate_memory ? "false" : "true")
      << " for the memory space of " << dojo::backend_name << ".";
  DOJO_EXPECT(says.shared && says.pinned)
      << "host_can_read() should be true for shared and for pinned memory, although neither is "
         "HostSpace. Kokkos::SpaceAccessibility knows: first who reads, then what is read.";
}
