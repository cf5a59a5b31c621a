#include <dojo/checks.hpp>
#include <stdexcept>
#include <utility>

#include "../shared.hpp"
#include "adapter.hpp"
#include "ledger.hpp"

using namespace dojo::check;
using answer::Access;
using answer::Extents;
using answer::Ledger;
using answer::Tracked;
using answer::Where;

namespace {

using Requests = std::vector<std::pair<Access, Where>>;

constexpr std::pair host_ro{Access::ro, Where::host};
constexpr std::pair host_wo{Access::wo, Where::host};
constexpr std::pair host_rw{Access::rw, Where::host};
constexpr std::pair device_ro{Access::ro, Where::device};
constexpr std::pair device_wo{Access::wo, Where::device};
constexpr std::pair device_rw{Access::rw, Where::device};

Result follows(Ledger& ledger, const Requests& requests) {
  for (const auto& [access, where] : requests) {
    if (Result result = ledger.request(access, where); !result) return result;
  }
  return testing::AssertionSuccess();
}

/// Whether an array of @p rank has a View of that rank, on the memory of its flat View.
Result has_view_of_rank(int rank, Where where) {
  Extents shape{3, 2, 5, 4};
  shape.resize(rank);
  Tracked array(shape);
  const answer::Lent view = array.view_of_rank(rank, where);
  if (view.extents == shape && view.data == array.view(Access::ro, where).data)
    return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "A View of rank " << rank << " should have the array's extents "
         << testing::PrintToString(shape) << ", and the same memory as the View of rank 1.";
}

Result is_refused(const std::string& what, const std::function<void()>& call) {
  return answer::throws<std::invalid_argument>("std::invalid_argument", what, call);
}

}  // namespace

TEST(Task1, lends_host_views_of_its_own_rank_or_flat) {
  for (const Extents& shape : {Extents{3, 2, 5}, Extents(1, 7), Extents{4, 0}}) {
    Ledger ledger(shape);
    DOJO_ASSERT(follows(ledger, {host_ro, host_rw, host_ro, host_wo, host_rw}));
  }
  for (const int rank : {2, 3, 4}) DOJO_ASSERT(has_view_of_rank(rank, Where::host));
}

TEST(Task1, refuses_other_ranks) {
  DOJO_ASSERT(is_refused("An array of rank 0", [] { const Tracked array{Extents()}; }));
  DOJO_ASSERT(is_refused("An array of rank 5", [] { const Tracked array{Extents(5, 2)}; }));
  for (const int rank : {2, 3, 4}) {
    const std::size_t own_rank = rank == 2 ? 3 : rank - 1;
    Tracked array(Extents(own_rank, 2));
    DOJO_ASSERT(is_refused("A View of rank " + std::to_string(rank) + " of an array of rank " +
                               std::to_string(own_rank),
                           [&] { array.view_of_rank(rank, Where::host); }));
  }
}

TEST(Task2, copies_to_the_device_only_when_it_is_stale) {
  DOJO_ASSERT(costs(record([] { const Tracked unused{Extents{3, 5}}; }), answer::Cost()));
  Ledger ledger({3, 5});
  DOJO_ASSERT(follows(
      ledger, {host_rw, device_ro, device_ro, host_ro, device_ro, host_rw, host_ro, device_ro}));
  DOJO_ASSERT(has_view_of_rank(3, Where::device));
  constexpr bool one_block = Kokkos::SpaceAccessibility<dojo::Exec, Kokkos::HostSpace>::accessible;
  DOJO_EXPECT(!one_block || ledger.array.view(Access::ro, Where::host).data ==
                                ledger.array.view(Access::ro, Where::device).data)
      << "Kernels on this backend can use host memory, so both sides should be the same memory.";
}

TEST(Task3, brings_device_writes_back_once) {
  Ledger ledger({2, 3, 3});
  DOJO_ASSERT(follows(ledger, {device_rw, device_rw, device_ro, host_ro, host_ro, device_rw,
                               host_rw, device_rw, host_ro, device_ro}));
  DOJO_ASSERT(has_view_of_rank(2, Where::device));
  const Events refused = record([&] {
    DOJO_EXPECT(is_refused("A View of rank 2 of an array of rank 3",
                           [&] { ledger.array.view_of_rank(2, Where::device); }));
  });
  SCOPED_TRACE("after a request that was refused, and should have changed nothing");
  DOJO_ASSERT(costs(refused, answer::Cost()));
  DOJO_ASSERT(follows(ledger, {host_ro, device_ro}));
}

TEST(Task3, a_copy_waits_for_every_instance) {
  SCOPED_TRACE("while a write to the device side is still queued on another instance");
  const dojo::Exec exec = answer::new_instance();
  Ledger ledger({5, 3});
  DOJO_ASSERT(follows(ledger, {device_rw, host_ro}));
  const std::vector<double> newest = random_doubles(15);
  const auto queued = filled<Kokkos::View<double*, dojo::PinnedSpace>>("queued values", newest, 15);
  answer::queue_upload(exec, ledger.array.view(Access::rw, Where::device).data, queued);
  const double* const host = ledger.array.view(Access::ro, Where::host).data;
  const std::vector<double> seen(host, host + newest.size());
  exec.fence();  // The copy must not outlive its source.
  DOJO_EXPECT(same_values("view", seen, newest));
}

TEST(Task4, write_only_never_copies) {
  Ledger ledger({11, 1});
  DOJO_ASSERT(follows(
      ledger, {device_wo, host_ro, host_wo, device_wo, host_wo, device_ro, device_wo, host_rw}));
  DOJO_ASSERT(has_view_of_rank(4, Where::device));
}

TEST(Task4, any_order_of_requests_costs_the_least) {
  const Requests all{host_ro, host_wo, host_rw, device_ro, device_wo, device_rw};
  for (int round = 0; round < 12; ++round) {
    Ledger ledger({2, 3});
    Requests requests;
    for (const int choice : random_ints(6, 0, 5)) requests.push_back(all[choice]);
    DOJO_ASSERT(follows(ledger, requests));
  }
}

TEST(Task5, a_new_size_keeps_the_newest_values) {
  Ledger ledger({3, 4});
  DOJO_ASSERT(follows(ledger, {device_rw}));
  DOJO_ASSERT(ledger.resize({2, 3, 3}));
  DOJO_ASSERT(follows(ledger, {host_ro, device_ro}));
  DOJO_ASSERT(ledger.resize({5, 1}));
  DOJO_ASSERT(follows(ledger, {device_ro, host_rw}));
  DOJO_ASSERT(ledger.resize({3, 3}));
  DOJO_ASSERT(follows(ledger, {device_rw, host_ro}));
}

TEST(Task5, a_new_shape_alone_is_free) {
  Ledger ledger({3, 4});
  DOJO_ASSERT(follows(ledger, {device_rw}));
  DOJO_ASSERT(ledger.resize({2, 3, 2}));
  DOJO_ASSERT(is_refused("A resize to rank 5", [&] { ledger.array.resize(Extents(5, 2)); }));
  DOJO_ASSERT(ledger.array.shape() == Extents{2, 3, 2})
      << "A resize that is refused should leave the shape alone.";
  DOJO_ASSERT(follows(ledger, {device_ro, host_ro}));
}

TEST(Task6, relaxes_with_the_fewest_transfers) {
  const dojo::Exec exec = answer::new_instance();
  Ledger target({5, 7});
  Ledger temperature({7, 5});
  Ledger change({1, 35});
  for (Ledger* ledger : {&target, &temperature, &change}) DOJO_ASSERT(follows(*ledger, {host_rw}));
  for (const answer::Cost cost : {answer::Cost{2, 0, 3}, answer::Cost()}) {
    const Events events =
        record([&] { Tracked::relax(exec, 0.25, target.array, temperature.array, change.array); });
    DOJO_ASSERT(answer::ran_on_instance(events, exec));
    DOJO_ASSERT(costs(events, cost));
    for (std::size_t i = 0; i < change.values.size(); ++i) {
      change.values[i] = 0.25 * (target.values[i] - temperature.values[i]);
      temperature.values[i] += change.values[i];
    }
  }
  target.account(Access::ro, Where::device);
  temperature.account(Access::rw, Where::device);
  change.account(Access::wo, Where::device);
  for (const auto& [name, ledger] :
       {std::pair{"temperature", &temperature}, {"change", &change}, {"target", &target}}) {
    SCOPED_TRACE(std::string("reading ") + name + " after two calls of relax");
    DOJO_ASSERT(follows(*ledger, {host_ro}));
  }
}
