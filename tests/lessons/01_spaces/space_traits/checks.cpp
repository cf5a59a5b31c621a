#include <dojo/checks.hpp>
#include <type_traits>

#include "adapter.hpp"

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
