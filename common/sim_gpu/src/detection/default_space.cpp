#include "detection/default_space.hpp"

#include "core/text.hpp"
#include "kokkos/glue.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {
namespace {

struct DefaultSpaceUse {
  std::string host_label;
  bool has_host_kernels = false;
  bool has_simulated_kernels = false;
};

}  // namespace

void note_launch(std::string_view label, bool is_simulated) {
  auto& use = the<DefaultSpaceUse>();
  if (!is_simulated) use.host_label = label;
  if (label.starts_with("Kokkos::View")) return;  // A fill or a copy.
  (is_simulated ? use.has_simulated_kernels : use.has_host_kernels) = true;
}

const std::string& latest_host_label() { return the<DefaultSpaceUse>().host_label; }

void warn_if_nothing_was_checked() {
  const auto& use = the<DefaultSpaceUse>();
  if (!use.has_host_kernels || use.has_simulated_kernels) return;
  warn({text({"every kernel ran on the default space, ", default_space_name(),
              ", and so went unchecked"}),
        {},
        "Name the space in policies and Views: dojo::Exec from <dojo/backend.hpp>, or "
        "dojo::SimGpu."});
}

}  // namespace dojo::sim::detail
