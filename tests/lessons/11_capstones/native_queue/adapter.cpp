#include "adapter.hpp"

#include <native_queue.hpp>
#include <type_traits>

#include "look_alikes.hpp"

namespace answer {
namespace {

template <class Wanted, class Actual>
std::optional<Wanted> if_it_is([[maybe_unused]] const Actual& value) {
  if constexpr (std::is_same_v<Wanted, Actual>) {
    return value;
  } else {
    return std::nullopt;
  }
}

template <class Space, class Queue>
int number_from(const Queue& queue) {
  return if_it_is<Queue>(::queue_of(Space(queue))).value_or(Queue()).number;
}

}  // namespace

dojo::Exec wrap_queue(const Handle& queue) { return ::wrap_queue<dojo::Exec>(queue); }

std::optional<Handle> queue_of(const dojo::Exec& exec) {
  return if_it_is<Handle>(::queue_of(exec));
}

int wrap_look_alike(LookAlike kind, int queue, bool in_order) {
  if (kind == LookAlike::cuda)
    return ::wrap_queue<MockCuda>(MockStream{queue}).cuda_stream().number;
  if (kind == LookAlike::hip) return ::wrap_queue<MockHip>(MockStream{queue}).hip_stream().number;
  return ::wrap_queue<MockSycl>(MockQueue{queue, in_order}).sycl_queue().number;
}

int queue_of_look_alike(LookAlike kind, int queue) {
  if (kind == LookAlike::cuda) return number_from<MockCuda>(MockStream{queue});
  if (kind == LookAlike::hip) return number_from<MockHip>(MockStream{queue});
  return number_from<MockSycl>(MockQueue{queue, true});
}

struct Borrowed::State {
  explicit State(const Handle& handle) : queue(handle) {}
  ::BorrowedQueue<dojo::Exec> queue;
};

Borrowed::Borrowed(const Handle& queue) : state_(std::make_shared<State>(queue)) {}

dojo::Exec Borrowed::space() const { return state_->queue.space(); }

Description Borrowed::report() const {
  const auto report = state_->queue.report();
  return {report.name, report.concurrency, report.configuration};
}

void Borrowed::scale(double factor, double* data, int n) const {
  state_->queue.scale(factor, data, n);
}

void Borrowed::wait() const { state_->queue.wait(); }

double Borrowed::sum(const double* data, int n) const { return state_->queue.sum(data, n); }

std::vector<double> Borrowed::read(const double* data, int n) const {
  return state_->queue.read(data, n);
}

}  // namespace answer
