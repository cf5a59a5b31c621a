#include "detection/equal_stores.hpp"

#include <cstring>
#include <map>
#include <utility>
#include <vector>

#include "reporting/report.hpp"

namespace dojo::sim::detail {
namespace {

constinit Span awaited{};

struct EqualStores {
  std::vector<std::byte> before;
  SiteId site = 0;
  std::map<SiteId, Finding> races;  // The first of each site, which also stands for later ones.
};

}  // namespace

void await_stored_value(Span bytes, SiteId site, const std::function<Finding()>& race) {
  auto& stores = the<EqualStores>();
  awaited = bytes;
  stores.before.assign(pointer_to<std::byte>(bytes.begin), pointer_to<std::byte>(bytes.end()));
  stores.site = site;
  if (!stores.races.contains(site)) stores.races[site] = race();
}

void judge_stored_value() {
  if (awaited.size == 0) return;
  const Span bytes = std::exchange(awaited, {});
  auto& stores = the<EqualStores>();
  if (std::memcmp(pointer_to(bytes.begin), stores.before.data(), bytes.size) != 0)
    fail(Kind::race, stores.races[stores.site]);
}

void warn_of_equal_stores() {
  judge_stored_value();
  for (auto& [site, race] : std::exchange(the<EqualStores>().races, {})) {
    race.advice =
        "They store the same value, so the result is right, but C++ does not promise "
        "that. Use Kokkos::atomic_store, or let one thread store it, with Kokkos::single.";
    object_to(Kind::race, race);
  }
}

}  // namespace dojo::sim::detail
