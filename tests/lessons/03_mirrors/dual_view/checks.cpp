#include <Kokkos_DualView.hpp>
#include <dojo/backend.hpp>

namespace answer {

using Dual = Kokkos::DualView<double*, dojo::Exec>;

void scale_on_device(Dual data, double factor)
    DOJO_ADAPTER({ ::scale_on_device<dojo::Exec>(data, factor); });
void set_on_host(Dual data, int i, double value)
    DOJO_ADAPTER({ ::set_on_host<dojo::Exec>(data, i, value); });
double get_on_host(Dual data, int i) DOJO_ADAPTER({ return ::get_on_host<dojo::Exec>(data, i); });

}  // namespace answer

#include <cstdint>
#include <dojo/checks.hpp>
#include <vector>

using namespace dojo::check;

namespace {

enum class Newer : std::uint8_t { host, device };

/// A DualView whose @p newer side holds @p values. A separate other side holds stale numbers.
answer::Dual dual_with(const std::vector<double>& values, Newer newer) {
  answer::Dual data("data", values.size());
  if (newer == Newer::host) {
    fill(data.view_device(), fine_doubles(values.size()));
    fill(data.view_host(), values);
    data.modify_host();
  } else {
    fill(data.view_host(), fine_doubles(values.size()));
    fill(data.view_device(), values);
    data.modify_device();
  }
  return data;
}

}  // namespace

TEST(DualView, scales_on_the_device) {
  for (const int n : sizes) {
    SCOPED_TRACE("the host side was newer before the call");
    auto expected = fine_doubles(n);
    const answer::Dual data = dual_with(expected, Newer::host);
    const double factor = random_double();
    for (double& value : expected) value *= factor;

    const Events events = record([&] { answer::scale_on_device(data, factor); });
    DOJO_ASSERT(same_values("view_device()", data.view_device(), expected));
    if (n == 0) continue;
    DOJO_ASSERT(ran_on_given_space(events));
    DOJO_ASSERT(transferred_at_most(events, 1, 0)) << "Leave the copy back to whoever needs it.";
    DOJO_ASSERT(!separate_memory || data.need_sync_host())
        << "scale_on_device changed the device side and did not mark it as modified, so the next "
           "sync_host() would copy nothing.";
  }
}

TEST(DualView, sets_on_the_host) {
  SCOPED_TRACE("the device side was newer before the call");
  auto expected = fine_doubles(7);
  const answer::Dual data = dual_with(expected, Newer::device);
  const int i = random_int(1, 6);
  expected[i] += 200;

  const Events events = record([&] { answer::set_on_host(data, i, expected[i]); });
  DOJO_ASSERT(same_values("view_host()", data.view_host(), expected));
  DOJO_ASSERT(transferred_at_most(events, 0, 1)) << "Leave the copy back to whoever needs it.";
  DOJO_EXPECT(!separate_memory || data.need_sync_device())
      << "set_on_host changed the host side and did not mark it as modified, so the next "
         "sync_device() would copy nothing.";
}

TEST(DualView, gets_on_the_host) {
  SCOPED_TRACE("the device side was newer before the call");
  const auto expected = fine_doubles(7);
  const answer::Dual data = dual_with(expected, Newer::device);
  for (int i = 0; i < 7; ++i) {
    DOJO_ASSERT(same_value("get_on_host's result", answer::get_on_host(data, i), expected[i]));
  }
  DOJO_EXPECT(!data.need_sync_device())
      << "get_on_host only reads. Marking the host side as modified makes the next kernel wait for "
         "a copy that changes nothing.";
}

TEST(DualView, copies_only_when_stale) {
  const auto start = fine_doubles(7);
  const answer::Dual data = dual_with(start, Newer::device);
  std::vector<double> read;
  const Events events = record([&] {
    answer::scale_on_device(data, 2);
    answer::scale_on_device(data, 3);
    read.push_back(answer::get_on_host(data, 1));
    answer::set_on_host(data, 2, 5);
    answer::set_on_host(data, 3, 7);
    read.push_back(answer::get_on_host(data, 2));
    answer::scale_on_device(data, -2);
    read.push_back(answer::get_on_host(data, 3));
    read.push_back(answer::get_on_host(data, 4));
  });
  SCOPED_TRACE("the calls were scale, scale, get, set, set, get, scale, get, get");
  DOJO_ASSERT(same_values("read", read, {6 * start[1], 5, -14, -12 * start[4]}));
  DOJO_EXPECT(transferred_at_most(events, 1, 2))
      << "A sync copies only what is stale; deep_copy always copies.";
}
