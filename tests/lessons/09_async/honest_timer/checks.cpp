#include <dojo/backend.hpp>
#include <functional>

namespace answer {

/// Has the members of Kokkos::Timer, and shows the time that the check sets.
class ModelTimer {
 public:
  static inline double now = 0;
  static inline int readings = 0;

  void reset() { start_ = now; }
  [[nodiscard]] double seconds() const {
    ++readings;
    return now - start_;
  }

 private:
  double start_ = now;
};

double seconds_per_call(const dojo::Exec& exec, const std::function<void()>& work, int repeats)
    DOJO_ADAPTER({ return ::seconds_per_call<ModelTimer>(exec, work, repeats); });

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

// No real time is measured. The model device queues each call's cost, and its clock moves on only
// when a fence waits for that queue, so that a missing fence shows on every backend.
namespace {

namespace tools = Kokkos::Tools::Experimental;

double queued_seconds = 0;
std::uint32_t timed_instance = 0;

void on_fence(const char* /*label*/, std::uint32_t instance, std::uint64_t* /*fence_id*/) {
  const std::uint32_t every_instance =
      tools::device_id_root<dojo::Exec>() +
      tools::int_for_synchronization_reason(
          tools::SpecialSynchronizationCases::GlobalDeviceSynchronization);
  if (instance != timed_instance && instance != every_instance) return;
  answer::ModelTimer::now += queued_seconds;
  queued_seconds = 0;
}

struct Scenario {
  int repeats;
  double earlier_work;
  double first_call;
};

struct Timing {
  double returned = 0;
  double true_mean = 0;
  int calls = 0;
};

Timing time_on_model(const Scenario& scenario) {
  // Not the default instance, so that a fence of that one is not enough.
  const dojo::Exec exec = Kokkos::Experimental::partition_space(dojo::Exec(), 1)[0];
  timed_instance = instance_id(exec);
  queued_seconds = scenario.earlier_work;
  answer::ModelTimer::now = random_int(100, 200);
  answer::ModelTimer::readings = 0;

  Timing timing;
  const auto work = [&] {
    const bool is_first = timing.calls++ == 0;
    const double cost = is_first ? scenario.first_call : random_int(8, 40) / 8.0;
    queued_seconds += cost;
    if (!is_first) timing.true_mean += cost / scenario.repeats;
  };
  const tools::EventSet before = tools::get_callbacks();
  tools::set_begin_fence_callback(on_fence);
  timing.returned = answer::seconds_per_call(exec, work, scenario.repeats);
  tools::set_callbacks(before);
  return timing;
}

Result is_honest(const Scenario& scenario, const char* if_too_long) {
  const Timing timing = time_on_model(scenario);
  if (timing.calls != scenario.repeats + 1) {
    return testing::AssertionFailure()
           << "work() was called " << timing.calls << " times. With repeats = " << scenario.repeats
           << " it should be " << scenario.repeats + 1
           << ": once to warm up, and the rest on the clock.";
  }
  if (answer::ModelTimer::readings == 0) {
    return testing::AssertionFailure()
           << "The clock was never read. Declare a `Timer`, the template "
              "parameter, and ask it for its seconds().";
  }
  if (same_value("", timing.returned, timing.true_mean, 1e-9)) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "On the check's clock a timed call took " << timing.true_mean << " s on average, but "
         << timing.returned << " was returned. "
         << (timing.returned > timing.true_mean ? if_too_long
                                                : "Had the work finished when the clock was read? "
                                                  "Only a fence that covers `exec` waits for it.");
}

}  // namespace

TEST(HonestTimer, times_finished_work) {
  for (const int repeats : {1, 7}) {
    DOJO_ASSERT(
        is_honest({repeats, 0, 0}, "The result should be the time of one call, not of all."));
  }
}

TEST(HonestTimer, leaves_out_the_warm_up) {
  DOJO_EXPECT(
      is_honest({1, 0, 500}, "The slow first call should have finished before the clock starts."));
}

TEST(HonestTimer, leaves_out_earlier_work) {
  DOJO_EXPECT(is_honest({1, 9000, 0},
                        "What was queued earlier should have finished before the clock starts."));
}
