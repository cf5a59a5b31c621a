/// @file
/// Follows an array through a series of requests, and knows what each may cost.
#pragma once
#include <algorithm>
#include <dojo/checks.hpp>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

#include "adapter.hpp"

namespace answer {

/// What one call should cost on a backend with memory of its own. On the others, all is free.
struct Cost {
  int to_device = 0;
  int to_host = 0;
  int allocations = 0;
};

/// Whether @p events cost exactly @p expected.
inline dojo::check::Result costs(const dojo::check::Events& events, Cost expected) {
  using namespace dojo::check;
  Cost actual{events.count(Copy::Direction::to_device), events.count(Copy::Direction::to_host), 0};
  if (separate_memory) {
    for (const Allocation& allocation : events.allocations) {
      if (allocation.space == dojo::Memory::name()) ++actual.allocations;
    }
  } else {
    expected = Cost();
  }
  if (actual.to_device != expected.to_device || actual.to_host != expected.to_host) {
    return testing::AssertionFailure()
           << "There were " << actual.to_device << " copies to the device and " << actual.to_host
           << " to the host, and there should be " << expected.to_device << " and "
           << expected.to_host << ".";
  }
  if (actual.allocations == expected.allocations) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "Device memory was allocated " << actual.allocations << " times, and should be "
         << expected.allocations
         << " times: only at the first request for it, and the first after a change of size.";
}

inline std::size_t size_of(const Extents& shape) {
  return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies<>());
}

/// An array, with the values that it should hold and the sides that should have them.
class Ledger {
 public:
  explicit Ledger(const Extents& shape) : array(shape), values(size_of(shape)) {}

  /// Asks for a flat View, checks the cost and the values, and writes new values if it may.
  dojo::check::Result request(Access access, Where where) {
    const char* name = access == Access::ro ? "view_ro" : "view_rw";
    history_ += std::string(" ") + (access == Access::wo ? "view_wo" : name) +
                (where == Where::host ? "<host>" : "<device>");
    Lent view;
    const auto events = dojo::check::record([&] { view = array.view(access, where); });
    dojo::check::Result result = costs(events, account(access, where));
    if (view.extents != Extents(1, values.size()) || (view.data == nullptr && !values.empty())) {
      result = testing::AssertionFailure()
               << "A View of rank 1 should have all " << values.size() << " elements.";
    } else if (view.is_const != (access == Access::ro)) {
      result = testing::AssertionFailure() << "view_ro, and only view_ro, gives a View of const.";
    } else if (result) {
      result = use(view, access, where);
    }
    return result << "\nThe requests were:" << history_ << ".";
  }

  dojo::check::Result resize(const Extents& shape) {
    const bool same_size = size_of(shape) == values.size();
    history_ += same_size ? " resize(same size)" : " resize(other size)";
    const auto events = dojo::check::record([&] { array.resize(shape); });
    Cost cost;
    if (!same_size) {
      cost = account(Access::rw, Where::host);
      allocated_ = false;
      values.resize(size_of(shape));
    }
    dojo::check::Result result = costs(events, cost);
    if (array.shape() != shape)
      result = testing::AssertionFailure() << "shape() is not the new shape.";
    return result << "\nThe requests were:" << history_ << ".";
  }

  /// Notes a request, and returns what it should cost.
  Cost account(Access access, Where where) {
    const bool on_device = where == Where::device;
    bool& here = on_device ? device_is_current_ : host_is_current_;
    bool& there = on_device ? host_is_current_ : device_is_current_;
    Cost cost;
    if (access != Access::wo && !here) ++(on_device ? cost.to_device : cost.to_host);
    if (on_device && !allocated_) cost.allocations = 1;
    allocated_ = allocated_ || on_device;
    here = true;
    if (access != Access::ro) there = false;
    return cost;
  }

  Tracked array;
  std::vector<double> values;

 private:
  dojo::check::Result use(const Lent& view, Access access, Where where) {
    const dojo::check::DeviceView<double*> device(where == Where::device ? view.data : nullptr,
                                                  where == Where::device ? values.size() : 0);
    if (access != Access::wo) {
      const std::vector<double> seen =
          where == Where::device ? dojo::check::values_of(device)
                                 : std::vector<double>(view.data, view.data + values.size());
      if (auto same = dojo::check::same_values("view", seen, values); !same) return same;
    }
    if (access == Access::ro) return testing::AssertionSuccess();
    values = dojo::check::random_doubles(values.size());
    if (where == Where::device) {
      dojo::check::fill(device, values);
    } else {
      std::copy(values.begin(), values.end(), view.data);
    }
    return testing::AssertionSuccess();
  }

  bool host_is_current_ = true;
  bool device_is_current_ = false;
  bool allocated_ = false;
  std::string history_;
};

}  // namespace answer
