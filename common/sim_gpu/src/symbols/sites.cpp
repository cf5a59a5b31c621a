#include "symbols/sites.hpp"

#include <unwind.h>

#include <array>
#include <bit>
#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/text.hpp"
#include "symbols/program_image.hpp"

namespace dojo::sim::detail {
namespace {

constexpr std::size_t kernel_frames = 14;     // Enough to get out of a ScatterView's atomic.
constexpr std::size_t max_sites = 1U << 22U;  // A site must fit into an Access.

struct Frames {
  std::array<Address, 48> addresses;
  std::size_t count = 0;
  std::uint64_t hash = 0;

  void add(Address address) {
    addresses[count++] = address;
    hash = (std::rotl(hash, 23) ^ address) * 0x9e3779b97f4a7c15U;
  }
};

struct Site {
  std::vector<Address> frames;
  std::optional<SiteTraits> traits;
};

struct SiteTable {
  std::deque<Site> sites{1};
  std::unordered_map<std::uint64_t, SiteId> by_hash;
  std::array<std::pair<std::uint64_t, SiteId>, 256> recent{};  // Spares most look-ups.
};

/// The sites of accesses that lie in the user's own functions, by their address.
constinit std::array<std::pair<Address, SiteId>, 1024> own_sites{};

/// The traits that were last asked for, by site.
constinit std::array<std::pair<SiteId, const SiteTraits*>, 1024> recent_traits{};

SiteId find_or_add(SiteTable& table, const Frames& frames) {
  if (const auto known = table.by_hash.find(frames.hash); known != table.by_hash.end()) {
    return known->second;
  }
  if (table.sites.size() == max_sites) return 0;
  table.sites.push_back({{frames.addresses.data(), frames.addresses.data() + frames.count}, {}});
  return table.by_hash[frames.hash] = static_cast<SiteId>(table.sites.size() - 1);
}

SiteId intern(const Frames& frames) {
  auto& table = the<SiteTable>();
  auto& recent = table.recent[frames.hash >> 56U];
  if (recent.first != frames.hash) recent = {frames.hash, find_or_add(table, frames)};
  return recent.second;
}

SiteTraits classify(const std::vector<Address>& frames) {
  SiteTraits traits;
  // Without names an atomic cannot be told from a race, and a miss is the smaller evil.
  if (frames.empty() || !has_symbols(frames.front()))
    return {.is_atomic = true, .ignores_old = true};
  for (const Address frame : frames) {
    const std::string name = qualified_name(symbol_at(frame - 1).name);
    if (!is_library_name(name)) {
      traits.user_call = frame;
      break;
    }
    if (name.starts_with("desul::")) {
      traits.is_atomic |= !name.ends_with("thread_fence");
      traits.is_arithmetic |= contains_any(name, {"fetch"});
      traits.is_load |= name.ends_with("atomic_load");
      traits.is_store |= name.ends_with("atomic_store");
      traits.ignores_old |= name.ends_with("atomic_store") || name.ends_with("atomic_exchange");
    }
    // The older Views with the Atomic trait compare and add their elements through plain loads.
    if (!traits.is_atomic && name.starts_with("Kokkos::Impl::AtomicDataElement"))
      traits.is_atomic = traits.is_load = true;
    traits.is_atomic |= name == "Kokkos::volatile_load";
    traits.only_moves |= name.starts_with("Kokkos::Experimental::Impl::StdMoveFunctor");
    traits.is_conditional |= name.starts_with("Kokkos::atomic_") &&
                             contains_any(name, {"compare_exchange", "_min", "_max"});
    traits.is_container |= starts_with_any(name, {"Kokkos::UnorderedMap", "Kokkos::Bitset",
                                                  "Kokkos::ConstBitset", "Kokkos::MemoryPool"});
    traits.is_generator |= starts_with_any(name, {"Kokkos::Random_", "Kokkos::Impl::Random_"});
  }
  traits.is_atomic |= traits.is_container;
  traits.is_arithmetic &= !traits.ignores_old && !traits.is_load;
  return traits;
}

}  // namespace

SiteId kernel_site(Caller caller) {
  Frames frames;
  frames.add(caller.pc);
#if defined(__x86_64__) || defined(__aarch64__)
  // On these a frame starts with the caller's frame pointer and the return address.
  const Span stack = this_thread.stack;
  for (Address frame = caller.frame;
       frames.count < kernel_frames && stack.covers({frame, 2 * sizeof(Address)});) {
    const auto* record = pointer_to<const Address>(frame);
    frames.add(record[1]);
    if (record[0] <= frame) break;
    frame = record[0];
  }
#endif
  return intern(frames);
}

SiteId access_site(Caller caller) {
  auto& known = own_sites[caller.pc % own_sites.size()];
  if (known.first == caller.pc) return known.second;
  const SiteId site = kernel_site(caller);
  if (traits_of(site).user_call == caller.pc) known = {caller.pc, site};
  return site;
}

SiteId current_site() {
  Frames frames;
  _Unwind_Backtrace(
      [](_Unwind_Context* context, void* data) {
        auto& found = *static_cast<Frames*>(data);
        int was_interrupted = 0;
        const Address pc = _Unwind_GetIPInfo(context, &was_interrupted);
        if (pc == 0 || found.count == found.addresses.size()) return _URC_END_OF_STACK;
        found.add(pc + was_interrupted);  // Readers step back one byte, as from a return address.
        return _URC_NO_REASON;
      },
      &frames);
  return intern(frames);
}

std::span<const Address> frames_of(SiteId site) { return the<SiteTable>().sites[site].frames; }

const SiteTraits& traits_of(SiteId site) {
  auto& recent = recent_traits[site % recent_traits.size()];
  if (recent.first != site || recent.second == nullptr) [[unlikely]] {
    Site& entry = the<SiteTable>().sites[site];
    if (!entry.traits) entry.traits = classify(entry.frames);
    recent = {site, &*entry.traits};
  }
  return *recent.second;
}

}  // namespace dojo::sim::detail
