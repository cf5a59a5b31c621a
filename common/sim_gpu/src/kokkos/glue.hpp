/// @file
/// The little that the library needs from Kokkos. Only glue.cpp includes Kokkos's headers.
#pragma once

namespace dojo::sim::detail {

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
