#include "runner/trace/address_map.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "runner/support/text.hpp"

namespace dojo::trace {
namespace {

constexpr std::uint64_t sector_bytes = 32;

/// Of a larger element, only so much is drawn.
constexpr std::uint64_t largest_element = 256;

/// An access of each thread, by thread.
using ThreadTouches = std::map<std::uint64_t, const Touch*>;

/// The warp that has the most threads in @p touches; the earlier one of equals.
ThreadTouches fullest_warp(const ThreadTouches& touches) {
  std::map<std::uint64_t, ThreadTouches> warps;
  for (const auto& [thread, touch] : touches) warps[thread / warp_size][thread] = touch;
  return std::ranges::max_element(warps, {}, [](const auto& warp) { return warp.second.size(); })
      ->second;
}

std::vector<Sector> sectors_of(const ThreadTouches& warp) {
  const std::uint64_t bytes = warp.begin()->second->bytes;
  const std::uint64_t cell_bytes = std::gcd(bytes, sector_bytes);
  std::map<std::uint64_t, Sector> numbered;
  for (const auto& [thread, touch] : warp) {
    for (std::uint64_t part = 0; part < std::min(bytes, largest_element); part += cell_bytes) {
      const std::uint64_t address = touch->element * bytes + part;
      Sector& sector = numbered[address / sector_bytes];
      sector.cells.resize(sector_bytes / cell_bytes);
      sector.cells[address % sector_bytes / cell_bytes].push_back(thread);
    }
  }
  std::vector<Sector> sectors;
  for (auto& [number, sector] : numbered) {
    sector.first_element = number * sector_bytes / bytes;
    sector.follows_gap = !sectors.empty() && !numbered.contains(number - 1);
    sectors.push_back(std::move(sector));
  }
  return sectors;
}

/// Describes the distance that most threads keep from the next.
std::string describe_stride(const ThreadTouches& warp) {
  if (warp.size() == 1) return "A single thread is at work";
  std::map<std::uint64_t, std::size_t> distances;
  for (auto one = warp.begin(), next = std::next(one); next != warp.end(); one = next++) {
    const auto [low, high] = std::minmax(one->second->element, next->second->element);
    ++distances[high - low];
  }
  const auto& [distance, count] =
      *std::ranges::max_element(distances, {}, [](const auto& entry) { return entry.second; });
  if (2 * count < warp.size()) return "Neighbouring threads keep no regular distance";
  const std::string threads =
      count + 1 == warp.size() ? "Neighbouring threads" : "Most neighbouring threads";
  if (distance == 0) return threads + " touch the same element";
  if (distance == 1) return threads + " touch neighbouring elements";
  return threads + " are " + counted(distance, "element") + " apart";
}

WarpAccess access_of(const ThreadTouches& warp) {
  const Touch& first = *warp.begin()->second;
  WarpAccess access;
  access.title = "First " + first.access + (first.access == "load" ? " from " : " to ") +
                 first.name + (warp.size() == 1 ? " by thread " : " by threads ") +
                 std::to_string(first.thread) +
                 (warp.size() == 1 ? "" : " to " + std::to_string(warp.rbegin()->first));
  access.sectors = sectors_of(warp);
  std::set<std::uint64_t> elements;
  for (const auto& [thread, touch] : warp) elements.insert(touch->element);
  const std::uint64_t wanted = elements.size() * std::min(first.bytes, largest_element);
  access.fewest = (wanted + sector_bytes - 1) / sector_bytes;

  access.reading = describe_stride(warp) + ": " + counted(access.sectors.size(), "transaction");
  if (access.sectors.size() == access.fewest) {
    access.reading += ", the fewest possible.";
  } else if (access.is_wasteful()) {
    access.reading += " where " + std::to_string(access.fewest) + " would do. Only " +
                      std::to_string(100 * wanted / (access.sectors.size() * sector_bytes)) +
                      "% of the bytes that move are wanted.";
  } else {
    access.reading += ", close to the fewest possible, " + std::to_string(access.fewest) + ".";
  }
  return access;
}

std::string describe_cost(std::uint64_t count, const char* noun, std::uint64_t transactions) {
  return counted(count, noun) + (count == 0 ? "" : " in " + counted(transactions, "transaction"));
}

}  // namespace

AddressMap address_map_of(const Traffic& traffic) {
  // Loads sort before stores, and a thread's accesses are in its own order.
  std::map<std::pair<std::string, std::uint64_t>, ThreadTouches> firsts;
  for (const Touch& touch : traffic.touches) {
    firsts[{touch.access, touch.view}].emplace(touch.thread, &touch);
  }
  AddressMap map;
  for (const auto& [kind, touches] : firsts)
    map.accesses.push_back(access_of(fullest_warp(touches)));

  map.totals = "Kernel " + traffic.kernel + " made " +
               describe_cost(traffic.loads, "load", traffic.load_transactions) + " and " +
               describe_cost(traffic.stores, "store", traffic.store_transactions) + ".";
  if (traffic.stores > 0 && std::ranges::count(traffic.touches, "store", &Touch::access) == 0) {
    map.totals += " No store is drawn: only the first accesses of the first threads are kept.";
  }
  return map;
}

}  // namespace dojo::trace
