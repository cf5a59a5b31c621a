#include <dojo/backend.hpp>
#include <vector>

namespace answer {

void smooth(std::vector<double>& values, int steps)
    DOJO_ADAPTER({ ::smooth<dojo::Exec>(values, steps); });

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

namespace {

constexpr int value_count = 97;

std::vector<double> smoothed(std::vector<double> values, int steps) {
  for (int step = 0; step < steps; ++step) {
    const auto old = values;
    for (std::size_t i = 1; i + 1 < old.size(); ++i)
      values[i] = (old[i - 1] + 2 * old[i] + old[i + 1]) / 4;
  }
  return values;
}

Events record_steps(int steps) {
  auto values = random_doubles(value_count);
  return record([&] { answer::smooth(values, steps); });
}

}  // namespace

TEST(KeepItThere, smooths_the_values) {
  for (const int n : sizes) {
    for (const int steps : {1, 4, 3, 0}) {
      SCOPED_TRACE("n = " + std::to_string(n) + ", steps = " + std::to_string(steps));
      auto values = random_doubles(n);
      const auto expected = smoothed(values, steps);
      answer::smooth(values, steps);
      DOJO_ASSERT(same_values("values", values, expected, 1e-12));
    }
  }
}

TEST(KeepItThere, crosses_once_each_way) {
  const Events events = record_steps(6);
  DOJO_ASSERT(ran_on_given_space(events));
  DOJO_ASSERT(transferred_at_most(events, 1, 1))
      << "The host needs the values only after the last of the 6 steps.";
#if DOJO_SIMULATED
  constexpr std::uint64_t bytes = value_count * sizeof(double);
  DOJO_EXPECT(events.counters.bytes_to_device == bytes && events.counters.bytes_to_host == bytes)
      << events.counters.bytes_to_device << " bytes went to the device and "
      << events.counters.bytes_to_host << " came back. The values are " << bytes
      << " bytes, and should travel once each way.";
#endif
}

TEST(KeepItThere, pays_only_a_kernel_for_a_step) {
  const Events few = record_steps(2);
  const Events many = record_steps(8);
  DOJO_ASSERT(ran_on_given_space(many));
  DOJO_ASSERT(many.copies.size() <= few.copies.size())
      << "2 steps made " << few.copies.size() << " copies, and 8 steps made " << many.copies.size()
      << ". Views are handles: swapping two of them moves no data.";
  DOJO_ASSERT(many.allocations.size() <= few.allocations.size())
      << "2 steps allocated " << few.allocations.size() << " Views, and 8 steps allocated "
      << many.allocations.size() << ". Two Views, made before the loop, can take turns.";
  DOJO_ASSERT(many.kernels.size() <= few.kernels.size() + 6)
      << "2 steps launched " << few.kernels.size() << " kernels, and 8 steps launched "
      << many.kernels.size() << ". A further step should cost one kernel.";
}
