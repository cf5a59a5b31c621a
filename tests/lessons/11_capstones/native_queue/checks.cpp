#include <dojo/checks.hpp>
#include <numeric>
#include <sstream>
#include <stdexcept>

#include "../shared.hpp"
#include "adapter.hpp"
#include "caller.hpp"

using namespace dojo::check;
using answer::Borrowed;
using answer::LookAlike;

namespace {

using Application = answer::Caller<dojo::Exec>;
using Pinned = Kokkos::View<double*, dojo::PinnedSpace>;

const std::vector<std::pair<LookAlike, std::string>> look_alikes{
    {LookAlike::cuda, "Cuda"}, {LookAlike::hip, "HIP"}, {LookAlike::sycl, "SYCL"}};

/// An application with numbers in pinned memory, and other numbers on the device.
struct Job {
  explicit Job(int count)
      : n(count),
        values(random_doubles(n)),
        host(filled<Pinned>("host", values, n)),
        device(on_device("data", random_doubles(n))) {}

  void queue_upload() const { caller.upload(device.data(), host.data(), n); }

  Application caller;
  int n;
  std::vector<double> values;
  Pinned host;
  DeviceView<double*> device;
};

/// Runs @p call while both @p job and another queue have an upload under way.
Result waits_for_no_other_queue(const Job& job, const std::function<void()>& call, Events& events) {
  const Job other(5);
  bool waited_for_other = false;
  events = record([&] {
    other.queue_upload();
    job.queue_upload();
    call();
#if DOJO_SIMULATED
    waited_for_other = dojo::sim::pending_operations(other.caller.handle) == 0;
#endif
  });
  for (const Fence& fence : events.fences) waited_for_other |= fence.global && fence.by_answer;
  if (!waited_for_other) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "This waited for another of the caller's queues. Kokkos::fence() does that, and so "
            "does a deep_copy that is given no instance.";
}

}  // namespace

TEST(Task1, borrows_the_callers_queue) {
  const Job job(7);
  DOJO_ASSERT(job.caller.is_behind(answer::wrap_queue(job.caller.handle)))
      << "The instance does not work on the queue that it was given.";
  // The instance is gone by now, and the queue must still work.
  job.queue_upload();
  job.caller.wait();
  DOJO_EXPECT(same_values("data", job.device, job.values))
      << "The caller's queue should still work once the instance is gone.";
}

TEST(Task1, wraps_each_kind_of_queue) {
  for (const auto& [kind, name] : look_alikes) {
    const int queue = random_int(1, 1000);
    DOJO_ASSERT(wrap_look_alike(kind, queue, true) == queue)
        << "A look-alike of Kokkos::" << name << " was not constructed from the given queue.";
  }
  DOJO_EXPECT(answer::throws<std::invalid_argument>(
      "std::invalid_argument", "Wrapping a SYCL queue that is not in-order",
      [] { wrap_look_alike(LookAlike::sycl, 1, false); }));
}

TEST(Task2, gives_each_kind_of_queue_back) {
  for (const auto& [kind, name] : look_alikes) {
    const int queue = random_int(1, 1000);
    DOJO_ASSERT(queue_of_look_alike(kind, queue) == queue)
        << "For a look-alike of Kokkos::" << name << ", queue_of did not return its queue.";
  }
  const Application caller;
  DOJO_EXPECT(answer::queue_of(dojo::Exec(caller.handle)) == caller.handle)
      << "queue_of did not return the queue from which the instance was made.";
}

TEST(Task3, describes_the_instance) {
#ifdef KOKKOS_ENABLE_SYCL
  // Kokkos's print_configuration aborts when its SYCL device is not a GPU.
  if (separate_memory && !Kokkos::SYCL().sycl_queue().get_device().is_gpu()) GTEST_SKIP();
#endif
  const Application caller;
  const Borrowed queue(caller.handle);
  answer::Description report;
  const Printed printed = printed_by([&] { report = queue.report(); });
  DOJO_EXPECT(report.name == dojo::Exec::name())
      << "The name is \"" << report.name << "\", and should be \"" << dojo::Exec::name() << "\".";
  DOJO_EXPECT(same_value("The concurrency", report.concurrency, queue.space().concurrency()));
  std::ostringstream brief;
  std::ostringstream verbose;
  queue.space().print_configuration(brief, false);
  queue.space().print_configuration(verbose, true);
  DOJO_EXPECT(report.configuration == brief.str() || report.configuration == verbose.str())
      << "The configuration should be the text that the instance's print_configuration writes.";
  DOJO_EXPECT(printed.lines.empty()) << "The report belongs in the result, and not on the screen.";
}

TEST(Task4, runs_between_the_callers_copies) {
  for (const int n : {7, 301, 1}) {
    const Job job(n);
    const Borrowed queue(job.caller.handle);
    const double factor = random_double();
    bool waited = false;
    Events events;
    const auto scale_and_download = [&] {
      queue.scale(factor, job.device.data(), n);
#if DOJO_SIMULATED
      waited = dojo::sim::pending_operations(job.caller.handle) == 0;
#endif
      job.caller.download(job.host.data(), job.device.data(), n);
      job.caller.wait();
    };
    DOJO_ASSERT(waits_for_no_other_queue(job, scale_and_download, events));
    DOJO_ASSERT(answer::ran_on_instance(events, queue.space()));
    std::vector<double> expected = job.values;
    for (double& value : expected) value *= factor;
    DOJO_ASSERT(same_values("data", job.host, expected));
    DOJO_ASSERT(!waited) << "scale waited for the queue. It should only add its kernel to it.";
  }
}

TEST(Task5, waits_for_this_queue_alone) {
  const Job job(7);
  const Borrowed queue(job.caller.handle);
  Events events;
  DOJO_ASSERT(waits_for_no_other_queue(job, [&] { queue.wait(); }, events));
  bool fenced = false;
  for (const Fence& fence : record([&] { queue.wait(); }).fences) {
    fenced |= !fence.global && fence.instance == instance_id(queue.space());
  }
  DOJO_EXPECT(fenced) << "wait() did not fence the instance that works on the queue.";
}

TEST(Task6, sums_after_the_queued_work) {
  for (const int n : {7, 301}) {
    const Job job(n);
    const Borrowed queue(job.caller.handle);
    double sum = 0;
    Events events;
    DOJO_ASSERT(
        waits_for_no_other_queue(job, [&] { sum = queue.sum(job.device.data(), n); }, events));
    DOJO_ASSERT(
        same_value("The sum", sum, std::accumulate(job.values.begin(), job.values.end(), 0.0)));
    DOJO_ASSERT(answer::ran_on_instance(events, queue.space()));
  }
}

TEST(Task6, reads_after_the_queued_work) {
  const Job job(random_int(20, 40));
  const Borrowed queue(job.caller.handle);
  std::vector<double> on_return;
  Events events;
  const auto read = [&] {
    const std::vector<double> values = queue.read(job.device.data(), job.n);
    on_return = values;
    job.caller.wait();  // So that a copy which is still under way has its target.
  };
  DOJO_ASSERT(waits_for_no_other_queue(job, read, events));
  DOJO_EXPECT(same_values("values", on_return, job.values));
  DOJO_EXPECT(events.allocations.empty()) << "A View was allocated. Wrap the two pointers instead.";
}
