#include "runner/trace/drawings.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "runner/support/text.hpp"
#include "runner/terminal/style.hpp"

namespace dojo::trace {
namespace {

constexpr double drawing_width = 920;

/// Collects shapes, each with the CSS classes that give its look.
class Canvas {
 public:
  void box(double x, double y, double width, double height, const std::string& look) {
    shapes_ += "<rect" + at("x", x) + at("y", y) + at("width", width) + at("height", height) +
               " class=\"" + look + "\"/>\n";
  }
  void line(double x1, double y1, double x2, double y2, const std::string& look) {
    shapes_ += "<line" + at("x1", x1) + at("y1", y1) + at("x2", x2) + at("y2", y2) + " class=\"" +
               look + "\"/>\n";
  }
  void dot(double x, double y, double radius, const std::string& look) {
    shapes_ +=
        "<circle" + at("cx", x) + at("cy", y) + at("r", radius) + " class=\"" + look + "\"/>\n";
  }
  void text(double x, double y, std::string_view words, const std::string& look) {
    shapes_ += "<text" + at("x", x) + at("y", y) + " class=\"" + look + "\">" +
               escape_markup(words) + "</text>\n";
  }
  [[nodiscard]] std::string svg(double width, double height, std::string_view title) const {
    return "<div class=\"drawing\"><svg" + at("width", width) + at("height", height) + "><title>" +
           escape_markup(title) + "</title>\n" + shapes_ + "</svg></div>\n";
  }

 private:
  static std::string at(const std::string& name, double value) {
    return " " + name + "=\"" + format_number(std::round(value * 10) / 10) + "\"";
  }

  std::string shapes_;
};

constexpr double host_x = 40;
constexpr double lane_pitch = 80;
constexpr double text_line_height = 18;

double lane_x(std::size_t lane) { return host_x + lane_pitch * static_cast<double>(lane + 1); }

void draw_hand_over(Canvas& canvas, const Row& row, double x, double y) {
  const bool crosses = row.kind == Row::Kind::to_device || row.kind == Row::Kind::to_host;
  const std::string look = row.host_waits ? "waits" : (crosses ? "crosses" : "queues");
  canvas.line(host_x, y, x, y, look);
  if (crosses) {
    const double tip = row.kind == Row::Kind::to_device ? x - 8 : host_x + 8;
    const double back = row.kind == Row::Kind::to_device ? tip - 9 : tip + 9;
    for (const double side : {-6, 6}) canvas.line(back, y + side, tip, y, look);
  }
  if (row.kind == Row::Kind::kernel) {
    canvas.box(x - 18, y - 8, 36, 16, "device");
  } else if (row.kind == Row::Kind::wait) {
    canvas.line(x - 14, y, x + 14, y, look);
  } else {
    canvas.dot(x, y, 6, "device");
  }
}

void draw_row(Canvas& canvas, const Row& row, double y) {
  for (std::size_t lane = 0; lane < most_lanes; ++lane) {
    if (row.lanes[lane]) draw_hand_over(canvas, row, lane_x(lane), y);
  }
  if (row.kind == Row::Kind::fault) {
    for (const double side : {-7, 7})
      canvas.line(host_x - 7, y + side, host_x + 7, y - side, "fault");
  } else if (row.host_waits) {
    canvas.box(host_x - 6, y - 8, 12, 16, "waiting");
  } else if (row.kind != Row::Kind::remark) {
    canvas.dot(host_x, y, 5, "host");
  }
}

std::string lane_title(const Timeline& timeline, std::size_t lane) {
  if (timeline.instances[lane] != 0) return "instance " + std::to_string(timeline.number_of(lane));
  return timeline.instances.size() == 1 ? "device" : "default";
}

}  // namespace

std::string timeline_svg(const Timeline& timeline) {
  constexpr double top = 48;
  constexpr double character_width = 7.4;
  const std::size_t lanes = timeline.instances.size();
  const double text_x = lane_x(lanes - 1) + 54;
  const Style words{false, static_cast<std::size_t>((drawing_width - text_x) / character_width)};
  std::vector<double> ys{top};
  for (const Row& row : timeline.rows) {
    const auto lines = static_cast<double>(split_lines(words.wrap(row.text)).size());
    ys.push_back(ys.back() + 10 + lines * text_line_height);
  }

  Canvas canvas;
  const double height = ys.back() - 8;
  canvas.box(host_x - 38, 0, 76, height, "host-lane");
  canvas.text(host_x, 16, "host", "middle");
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    canvas.box(lane_x(lane) - 38, 0, 76, height, "device-lane");
    canvas.text(lane_x(lane), 16, lane_title(timeline, lane), "middle");
  }
  for (std::size_t i = 0; i < timeline.rows.size(); ++i) {
    const Row& row = timeline.rows[i];
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      if (row.pending[lane] && row.kind != Row::Kind::fault)
        canvas.line(lane_x(lane), ys[i], lane_x(lane), std::min(ys[i + 1], height), "pending");
    }
    draw_row(canvas, row, ys[i]);
    const char* look = row.kind == Row::Kind::remark ? "faint" : "";
    double y = ys[i];
    for (const std::string& line : split_lines(words.wrap(row.text))) {
      canvas.text(text_x, y, line, row.kind == Row::Kind::fault ? "bad" : look);
      y += text_line_height;
    }
  }
  return canvas.svg(drawing_width, height, timeline.totals);
}

std::string access_svg(const WarpAccess& access) {
  constexpr double left = 64;
  constexpr double room = drawing_width - left - 4;
  constexpr double thread_y = 14;
  constexpr double memory_y = 84;
  constexpr double gap = 5;
  // One scale for up to a sector per thread, so that the length of the row shows the cost.
  const double pitch =
      room / static_cast<double>(std::max<std::size_t>(warp_size, access.sectors.size()));
  const auto thread_x = [](std::uint64_t thread) {
    return left + (static_cast<double>(thread % warp_size) + 0.5) * room / warp_size;
  };

  Canvas canvas;
  canvas.text(0, thread_y, "thread", "faint");
  canvas.text(0, memory_y + 11, "memory", "faint");
  canvas.text(0, memory_y + 36, "element", "faint");
  std::set<std::uint64_t> threads;
  double x = left + (room - pitch * static_cast<double>(access.sectors.size())) / 2;
  double labelled_until = 0;
  for (std::size_t i = 0; i < access.sectors.size(); ++i, x += pitch) {
    const Sector& sector = access.sectors[i];
    const bool ends_run = i + 1 < access.sectors.size() && access.sectors[i + 1].follows_gap;
    const double width = ends_run ? std::max(pitch - gap, pitch / 2) : pitch;
    const double cell = width / static_cast<double>(sector.cells.size());
    for (std::size_t k = 0; k < sector.cells.size(); ++k) {
      const double cell_x = x + cell * static_cast<double>(k);
      canvas.box(cell_x, memory_y, cell, 22, sector.cells[k].empty() ? "unwanted" : "device cell");
      for (const std::uint64_t thread : sector.cells[k]) {
        canvas.line(thread_x(thread), thread_y + 11, cell_x + cell / 2, memory_y, "reach");
        threads.insert(thread);
      }
    }
    canvas.box(x, memory_y, width, 22, "sector");
    const std::string element = std::to_string(sector.first_element);
    const double label_end = x + 8 * static_cast<double>(element.size());
    if (x >= labelled_until && label_end <= drawing_width) {
      canvas.text(x, memory_y + 36, element, "faint small");
      labelled_until = label_end + 8;
    }
  }
  for (const std::uint64_t thread : threads) {
    canvas.dot(thread_x(thread), thread_y, 11, "thread");
    canvas.text(thread_x(thread), thread_y, std::to_string(thread), "middle small");
  }
  return canvas.svg(drawing_width, memory_y + 48, access.reading);
}

}  // namespace dojo::trace
