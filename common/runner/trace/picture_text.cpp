#include <algorithm>

#include "runner/support/text.hpp"
#include "runner/trace/picture.hpp"
#include "runner/trace/timeline.hpp"

namespace dojo::trace {
namespace {

constexpr std::size_t rows_in_a_terminal = 30;
constexpr std::size_t sector_lines = 2;

Look look_of(const Row& row) {
  if (row.kind == Row::Kind::fault) return Look::red;
  if (row.host_waits) return Look::yellow;
  if (row.kind == Row::Kind::to_device || row.kind == Row::Kind::to_host) return Look::cyan;
  return row.lanes.any() ? Look::green : Look::dim;
}

/// The columns of host and device, @p pitch apart.
struct LaneColumns {
  std::size_t lanes;
  std::size_t pitch;

  [[nodiscard]] std::size_t column(std::size_t lane) const { return (lane + 1) * pitch; }
  [[nodiscard]] std::size_t width() const { return column(lanes - 1) + 3; }

  [[nodiscard]] std::string rails(const Row& row) const {
    std::string line(width(), ' ');
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      if (row.pending[lane]) line[column(lane)] = '|';
    }
    return line;
  }

  [[nodiscard]] std::string symbols(const Row& row) const {
    std::string line = rails(row);
    line[0] = row.kind == Row::Kind::remark ? ':' : 'o';
    if (row.kind == Row::Kind::fault) line[0] = 'X';
    std::size_t drawn = 1;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      if (!row.lanes[lane]) continue;
      for (; drawn < column(lane); ++drawn) {
        if (line[drawn] == ' ') line[drawn] = row.host_waits ? '=' : '-';
      }
      line[drawn] = row.kind == Row::Kind::kernel ? '#' : 'o';
      if (row.kind == Row::Kind::wait) line[drawn] = '+';
      if (row.kind == Row::Kind::to_device) line[drawn - 1] = '>';
      if (row.kind == Row::Kind::to_host) line[1] = '<';
    }
    return line;
  }
};

std::string timeline_text(const Timeline& timeline, const Style& style) {
  const bool is_narrow = style.width > 0 && style.width < 60;
  const LaneColumns columns{timeline.instances.size(), is_narrow ? 2U : 5U};

  std::string heading = is_narrow ? "H" : "host";
  for (std::size_t lane = 0; lane < columns.lanes; ++lane) {
    const std::size_t instance = timeline.number_of(lane);
    const std::string number = instance == 0 ? "" : std::to_string(instance);
    heading = pad(heading, columns.column(lane)) +
              (is_narrow ? (number.empty() ? "D" : number) : "dev" + number);
  }
  std::string text = "  " + style.paint(Look::bold, heading) + "\n";
  for (const Row& row : timeline.rows) {
    const Style words{false, style.width - std::min(style.width, columns.width() + 2)};
    std::string lead = columns.symbols(row);
    for (const std::string& line : split_lines(words.wrap(row.text))) {
      text += "  " + style.paint(look_of(row), lead) +
              (row.kind == Row::Kind::fault ? style.paint(Look::red, line) : line) + "\n";
      lead = columns.rails(row);
    }
  }
  std::string key = "Time runs down. ---: the host goes on. ===: it waits. |: queued work";
  key += columns.lanes > 1 ? ", in a column for each instance." : ".";
  for (const std::string& line : split_lines(style.wrap(key, "  ")))
    text += style.paint(Look::dim, line) + "\n";
  return text + "\n" + style.wrap(timeline.totals, "  ") + "\n";
}

/// Such as `[ 0  1  .  .]`.
std::string sector_text(const Sector& sector, Look look, const Style& style) {
  std::vector<std::string> cells;
  for (const std::vector<std::uint64_t>& threads : sector.cells) {
    std::string cell = threads.size() == 1 ? std::to_string(threads.front()) : "*";
    if (threads.empty()) cell = ".";
    cells.push_back(
        style.paint(threads.empty() ? Look::dim : look, cell.size() < 2 ? " " + cell : cell));
  }
  return "[" + join(cells, " ") + "]";
}

std::string access_text(const WarpAccess& access, const Style& style) {
  const Look look = access.is_wasteful() ? Look::red : Look::green;
  const std::size_t width = style.width == 0 ? 80 : style.width;
  std::string text = style.wrap(access.title, "  ");
  auto next = access.sectors.begin();
  for (std::size_t line = 0; line < sector_lines && next != access.sectors.end(); ++line) {
    std::string elements = "    element";
    std::string threads = "    thread ";
    for (const auto first = next; next != access.sectors.end(); ++next) {
      const std::string gap = next->follows_gap ? " ~ " : " ";
      const std::string box = sector_text(*next, look, style);
      if (next != first && visible_width(threads + gap + box) > width) break;
      elements =
          pad(elements, visible_width(threads + gap) + 2) + std::to_string(next->first_element);
      threads += gap + box;
    }
    text += style.paint(Look::dim, elements) + "\n" + threads + "\n";
  }
  if (const auto left = static_cast<std::uint64_t>(access.sectors.end() - next); left > 0) {
    text += "    ... and " + std::to_string(left) + " more\n";
  }
  for (const std::string& line : split_lines(style.wrap(access.reading, "    ")))
    text += style.paint(look, line) + "\n";
  return text + "\n";
}

}  // namespace

std::string picture_text(const Picture& picture, const Style& style) {
  const Medium terminal{
      rows_in_a_terminal,
      [&](const std::string& title) { return style.paint(Look::bold, title) + "\n"; },
      [&](const std::string& text) { return style.wrap(text, "  ") + "\n"; },
      [&](const Timeline& timeline) { return timeline_text(timeline, style); },
      [&](const WarpAccess& access) { return access_text(access, style); },
      "Each [ ] is one, with the thread that wanted each element: . is none, * several, and ~ a "
      "jump."};
  std::string text = "\n" + terminal.heading("What happened on SimGpu") + render(picture, terminal);
  text.pop_back();  // Each part ends in an empty line.
  return text;
}

}  // namespace dojo::trace
