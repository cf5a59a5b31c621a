/// @file
/// The little that the library needs from Kokkos. Only glue.cpp includes Kokkos's headers.
#pragma once

namespace dojo::sim::detail {

/// Returns the name of `Kokkos::DefaultExecutionSpace`.
const char* default_space_name();

/// Returns whether a View's @p tracker counts as a reference. An unmanaged View's does not, nor
/// does that of a copy which a kernel has captured.
bool is_counted(const void* tracker);

/// Stops copies of Views from being counted, as they are not in any kernel.
class ViewCountingPause {
 public:
  ViewCountingPause();
  ~ViewCountingPause();
  ViewCountingPause(const ViewCountingPause&) = delete;
  ViewCountingPause& operator=(const ViewCountingPause&) = delete;

 private:
  bool was_counting_;
};

}  // namespace dojo::sim::detail
