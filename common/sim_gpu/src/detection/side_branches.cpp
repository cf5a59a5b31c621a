#include "detection/side_branches.hpp"

#include <algorithm>
#include <dojo/sim/sides.hpp>
#include <vector>

#include "core/text.hpp"
#include "reporting/report.hpp"
#include "symbols/program_image.hpp"

namespace dojo::sim::detail {
namespace {

struct Branch {
  Address pc;
  SiteId site;
  bool is_for_device;
};

struct Branches {
  std::vector<Branch> met;
};

void note_branch(Caller caller, bool is_for_device) {
  const ModeScope mode(Mode::runtime);
  auto& met = the<Branches>().met;
  if (std::ranges::find(met, caller.pc, &Branch::pc) != met.end()) return;
  met.push_back({caller.pc, kernel_site(caller), is_for_device});
}

}  // namespace

bool enters_device_branch() {
  if (this_thread.mode != Mode::kernel) return false;
  note_branch(DOJO_SIM_CALLER(), true);
  return true;
}

bool enters_host_branch() {
  if (this_thread.mode != Mode::kernel) return true;
  note_branch(DOJO_SIM_CALLER(), false);
  return false;
}

void suspect_skipped_branches(const KernelRun& run) {
  auto& met = the<Branches>().met;
  for (const Branch& branch : met) {
    if (traits_of(branch.site).user_call != branch.pc) continue;
    const Span function = symbol_at(branch.pc).span;
    if (std::ranges::any_of(met, [&](const Branch& other) {
          return other.is_for_device && function.contains(other.pc);
        })) {
      continue;
    }
    suspect({text({run.operation.name,
                   " skipped a KOKKOS_IF_ON_HOST that has no KOKKOS_IF_ON_DEVICE beside it"}),
             {run.place(branch.site)},
             "On a GPU a kernel leaves that code out. Give the device a branch of its own, or take "
             "the work out of the macro."});
  }
  met.clear();
}

}  // namespace dojo::sim::detail
