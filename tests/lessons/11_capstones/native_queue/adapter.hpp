#pragma once
#include <dojo/backend.hpp>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace answer {

template <class Space>
struct HandleOf {
  using type = Space;
};
#ifdef KOKKOS_ENABLE_CUDA
template <>
struct HandleOf<Kokkos::Cuda> {
  using type = cudaStream_t;
};
#endif
#ifdef KOKKOS_ENABLE_HIP
template <>
struct HandleOf<Kokkos::HIP> {
  using type = hipStream_t;
};
#endif
#ifdef KOKKOS_ENABLE_SYCL
template <>
struct HandleOf<Kokkos::SYCL> {
  using type = sycl::queue;
};
#endif

/// What the caller hands over on this backend.
using Handle = HandleOf<dojo::Exec>::type;

dojo::Exec wrap_queue(const Handle& queue);
/// Empty if the answer returns another type.
std::optional<Handle> queue_of(const dojo::Exec& exec);

/// Look-alikes of the GPU backends, whose queues are just numbers. Through them, a machine without
/// a GPU checks the branches that a GPU would take.
enum class LookAlike : char { cuda, hip, sycl };

/// The number of the queue on which the wrapped instance works.
int wrap_look_alike(LookAlike kind, int queue, bool in_order);
/// What queue_of gives for an instance on @p queue, or 0 if that is not a queue.
int queue_of_look_alike(LookAlike kind, int queue);

struct Description {
  std::string name;
  int concurrency;
  std::string configuration;
};

/// The answer's BorrowedQueue.
class Borrowed {
 public:
  explicit Borrowed(const Handle& queue);
  [[nodiscard]] dojo::Exec space() const;
  [[nodiscard]] Description report() const;
  void scale(double factor, double* data, int n) const;
  void wait() const;
  [[nodiscard]] double sum(const double* data, int n) const;
  [[nodiscard]] std::vector<double> read(const double* data, int n) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace answer
