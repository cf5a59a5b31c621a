/// @file
/// Run Kokkos kernels on a stream or queue that belongs to the caller.
#pragma once
#include <Kokkos_Core.hpp>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

/// Names the queue type of @p ExecSpace. Where a backend has none, an instance stands in for it.
template <class ExecSpace>
struct NativeQueueOf {
  using type = ExecSpace;  ///< Like a stream, an instance is a handle that is cheap to copy.
};

#ifdef KOKKOS_ENABLE_CUDA
/// CUDA orders work in streams.
template <>
struct NativeQueueOf<Kokkos::Cuda> {
  using type = cudaStream_t;  ///< A plain handle, which its maker must destroy.
};
#endif

#ifdef KOKKOS_ENABLE_HIP
/// So does HIP.
template <>
struct NativeQueueOf<Kokkos::HIP> {
  using type = hipStream_t;  ///< A plain handle, which its maker must destroy.
};
#endif

#ifdef KOKKOS_ENABLE_SYCL
/// SYCL has queues, which keep their work in order only if asked to.
template <>
struct NativeQueueOf<Kokkos::SYCL> {
  using type = sycl::queue;  ///< A counted handle.
};
#endif

/// The queue type of @p ExecSpace.
template <class ExecSpace>
using NativeQueue = typename NativeQueueOf<ExecSpace>::type;

/// Task 1. An instance that puts its work on @p queue, and does not own it.
///
/// Write it without `#ifdef`: the checks also pass look-alikes of the three GPU backends.
/// @throws std::invalid_argument if @p queue has an `is_in_order()`, and that is false.
template <class ExecSpace, class Queue>
ExecSpace wrap_queue(/*maybe_unused*/ const Queue& queue) {
  // STUB:   // TODO: this is the default instance, which knows nothing of `queue` (about 4 lines).
  // STUB:   return ExecSpace();
  // BEGIN SOLUTION
  if constexpr (requires { queue.is_in_order(); }) {
    // Kokkos relies on the order, and would abort. An exception lets the caller recover.
    if (!queue.is_in_order()) throw std::invalid_argument("The SYCL queue must be in-order");
  }
  // From a stream or queue, this borrows. From an instance, it copies the handle.
  return ExecSpace(queue);
  // END SOLUTION
}

/// Task 2. The queue on which @p exec works: its `cuda_stream()`, `hip_stream()` or `sycl_queue()`,
/// whichever it has, and otherwise @p exec itself. Write this without `#ifdef` too.
template <class ExecSpace>
auto queue_of(const ExecSpace& exec) {
  // STUB:   // TODO: the three other cases (about 8 lines).
  // STUB:   return exec;
  // BEGIN SOLUTION
  if constexpr (requires { exec.cuda_stream(); }) {
    return exec.cuda_stream();
  } else if constexpr (requires { exec.hip_stream(); }) {
    return exec.hip_stream();
  } else if constexpr (requires { exec.sycl_queue(); }) {
    return exec.sycl_queue();
  } else {
    return exec;
  }
  // END SOLUTION
}

/// What a library writes to its log about the instance that it works on.
struct QueueReport {
  std::string name;           ///< Kokkos's name for the execution space.
  int concurrency = 0;        ///< How many threads the instance can run at once.
  std::string configuration;  ///< What the instance's `print_configuration` writes.
};

/// A small library that works on the caller's queue, in order with the caller's own work there.
///
/// The queue must outlive this object. No function here waits for any other queue.
template <class ExecSpace>
class BorrowedQueue {
 public:
  /// Wraps @p queue once: an instance has buffers of its own, which are costly to make and free.
  explicit BorrowedQueue(const NativeQueue<ExecSpace>& queue)
      : exec_(wrap_queue<ExecSpace>(queue)) {}

  /// The instance, for further Kokkos work on the same queue.
  [[nodiscard]] const ExecSpace& space() const { return exec_; }

  /// Task 3. Describes the instance, and prints nothing.
  [[nodiscard]] QueueReport report() const {
    // STUB:     // TODO (about 3 lines).
    // STUB:     return {};
    // BEGIN SOLUTION
    std::ostringstream configuration;
    exec_.print_configuration(configuration);
    return {ExecSpace::name(), exec_.concurrency(), configuration.str()};
    // END SOLUTION
  }

  /// Task 4. Queues a kernel that multiplies the @p n numbers at @p data, which is device memory,
  /// by @p factor. It returns without waiting.
  void scale(/*maybe_unused*/ double factor, /*maybe_unused*/ double* data,
             /*maybe_unused*/ int n) const {
    // STUB:     // TODO (about 3 lines).
    // BEGIN SOLUTION
    // The queue orders this after the caller's earlier work and before its later work.
    Kokkos::parallel_for(
        "BorrowedQueue::scale", Kokkos::RangePolicy<ExecSpace>(exec_, 0, n),
        KOKKOS_LAMBDA(int i) { data[i] *= factor; });
    // END SOLUTION
  }

  /// Task 5. Returns when everything on this queue has finished.
  // STUB:   void wait() const {
  // STUB:     // TODO (1 line).
  // STUB:   }
  // BEGIN SOLUTION
  void wait() const { exec_.fence("BorrowedQueue::wait"); }
  // END SOLUTION

  /// Task 6. The sum of the @p n numbers at @p data, which is device memory, as the work that is
  /// already on the queue leaves them. A kernel computes it.
  [[nodiscard]] double sum(/*maybe_unused*/ const double* data, /*maybe_unused*/ int n) const {
    // STUB:     // TODO (about 5 lines).
    // STUB:     return 0;
    // BEGIN SOLUTION
    double total = 0;
    // A reduction into a scalar waits for its own instance, and for no other.
    Kokkos::parallel_reduce(
        "BorrowedQueue::sum", Kokkos::RangePolicy<ExecSpace>(exec_, 0, n),
        KOKKOS_LAMBDA(int i, double& partial) { partial += data[i]; }, total);
    return total;
    // END SOLUTION
  }

  /// Task 6. Those numbers themselves. It allocates no View, since to free one may wait for every
  /// queue.
  [[nodiscard]] std::vector<double> read(/*maybe_unused*/ const double* data, int n) const {
    std::vector<double> values(n);
    // STUB:     // TODO: fill `values` (about 4 lines).
    // BEGIN SOLUTION
    const Kokkos::View<const double*, ExecSpace> device(data, n);
    const Kokkos::View<double*, Kokkos::HostSpace> host(values.data(), n);
    // With an instance the copy joins the queue, and so has to be waited for.
    Kokkos::deep_copy(exec_, host, device);
    wait();
    // END SOLUTION
    return values;
  }

 private:
  ExecSpace exec_;
};
