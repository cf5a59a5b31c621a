/// @file
/// Types with the members by which Kokkos's GPU spaces and their queues are told apart.
#pragma once

namespace answer {

struct MockStream {
  int number = 0;
};

struct MockQueue {
  int number = 0;
  bool in_order = true;
  [[nodiscard]] bool is_in_order() const { return in_order; }
};

template <class Queue>
struct MockSpace {
  MockSpace() = default;
  explicit MockSpace(const Queue& given) : queue(given) {}
  Queue queue;
};

struct MockCuda : MockSpace<MockStream> {
  using MockSpace::MockSpace;
  [[nodiscard]] MockStream cuda_stream() const { return queue; }
};

struct MockHip : MockSpace<MockStream> {
  using MockSpace::MockSpace;
  [[nodiscard]] MockStream hip_stream() const { return queue; }
};

struct MockSycl : MockSpace<MockQueue> {
  using MockSpace::MockSpace;
  [[nodiscard]] const MockQueue& sycl_queue() const { return queue; }
};

}  // namespace answer
