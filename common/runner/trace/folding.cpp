#include "runner/trace/folding.hpp"

#include <span>

#include "runner/support/text.hpp"

namespace dojo::trace {
namespace {

constexpr std::size_t longest_round = 24;

bool is_same_step(const Row& one, const Row& other) {
  return one.kind == other.kind && one.lanes == other.lanes && one.text == other.text;
}

/// How often the first @p length of @p rows are repeated right after themselves.
std::size_t repeats_of(std::span<const Row> rows, std::size_t length) {
  std::size_t end = length;
  while (end < rows.size() && is_same_step(rows[end], rows[end - length])) ++end;
  return end / length - 1;
}

}  // namespace

std::vector<Row> fold_repeats(const std::vector<Row>& rows) {
  std::vector<Row> folded;
  for (std::span<const Row> rest = rows; !rest.empty();) {
    std::size_t length = 1;
    std::size_t repeats = 0;
    for (std::size_t tried = 1; tried <= longest_round && tried <= rest.size(); ++tried) {
      const std::size_t found = repeats_of(rest, tried);
      if (found * tried > 1 && found * tried > repeats * length) {
        length = tried;
        repeats = found;
      }
    }
    const std::span<const Row> loop = rest.first(length * (repeats + 1));
    for (const Row& row : loop.first(length)) folded.push_back(row);
    if (repeats > 0) {
      const std::string steps = length == 1 ? "step" : counted(length, "step");
      folded.push_back({Row::Kind::remark,
                        "... the " + steps + " above, " + counted(repeats, "more time"),
                        {},
                        false,
                        loop.back().pending});
    }
    rest = rest.subspan(loop.size());
  }
  return folded;
}

void leave_out_rows(std::vector<Row>& rows, std::size_t first, std::size_t last) {
  if (rows.size() <= first + last + 1) return;
  const std::size_t count = rows.size() - first - last;
  const auto begin = rows.begin() + static_cast<std::ptrdiff_t>(first);
  const auto end = rows.end() - static_cast<std::ptrdiff_t>(last);
  *begin = {Row::Kind::remark,
            "... " + counted(count, "row") + " left out",
            {},
            false,
            std::prev(end)->pending};
  rows.erase(begin + 1, end);
}

}  // namespace dojo::trace
