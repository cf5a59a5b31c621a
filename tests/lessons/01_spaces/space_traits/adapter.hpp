#pragma once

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

RightTypes right_types();
HostAccess host_access();

}  // namespace answer
