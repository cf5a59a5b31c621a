#include "runner/support/suggest.hpp"

#include <algorithm>

#include "runner/support/text.hpp"

namespace dojo {
namespace {

/// The fewest insertions, deletions, changes and swaps of neighbours that turn @p a into @p b.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::optional<std::string> nearest_name(std::string_view typed,
                                        const std::vector<std::string>& names) {
  const std::string wanted = lower_case(typed.substr(0, 200));
  const std::size_t tolerance = std::max<std::size_t>(2, wanted.size() / 2);
  std::optional<std::string> best;
  std::size_t best_distance = tolerance + 1;
  for (const std::string& name : names) {
    const std::string candidate = lower_case(name);
    const std::size_t distance = edit_distance(wanted, candidate);
    if (distance >= wanted.size()) continue;  // They have nothing in common.
    if (distance < best_distance) {
      best = name;
      best_distance = distance;
    }
  }
  if (best && best_distance <= 2) return best;
  // A fragment such as "transpose" is far from the name that it belongs to.
  for (const std::string& name : names) {
    if (wanted.size() >= 3 && contains(lower_case(name), wanted)) return name;
  }
  return best;
}

std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names) {
  const auto name = nearest_name(typed, names);
  return name ? " Did you mean \"" + *name + "\"?" : "";
}

}  // namespace dojo
