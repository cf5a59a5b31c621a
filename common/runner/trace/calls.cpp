#include "runner/trace/calls.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "runner/support/error.hpp"
#include "runner/support/json.hpp"
#include "runner/support/text.hpp"

namespace dojo::trace {
namespace {

std::uint64_t number_in(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_number_unsigned() ? found->get<std::uint64_t>() : 0;
}

std::string text_in(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

const Json& member_of(const Json& object, const char* key) {
  static const Json missing;
  const auto found = object.find(key);
  return found == object.end() ? missing : *found;
}

std::string one_safe_line(std::string_view text, std::size_t size) {
  return replace_all(replace_all(printable(shorten(text, size)), "\n", " "), "\t", " ");
}

std::string quoted_label(const Json& line) {
  const std::string label = text_in(line, "label");
  return label.empty() ? "(no label)" : "\"" + one_safe_line(label, 80) + "\"";
}

std::string describe_launch(const Json& line) {
  const std::string pattern = "parallel_" + one_safe_line(text_in(line, "pattern"), 10) + ", ";
  if (text_in(line, "policy") == "team") {
    const std::uint64_t lanes = number_in(line, "vector_length");
    return pattern + counted(number_in(line, "league_size"), "team") + " of " +
           counted(number_in(line, "team_size"), "thread") +
           (lanes > 1 ? " x " + counted(lanes, "lane") : "");
  }
  std::vector<std::string> extents;
  for (const Json& extent : member_of(line, "extents")) extents.push_back(extent.dump());
  const std::string size = join(extents, " x ");
  return pattern + size + (size == "1" ? " iteration" : " iterations");
}

class CallReader {
 public:
  void read(const Json& line) {
    const std::string event = text_in(line, "event");
    if (event == "trace" && number_in(line, "schema") != 1) {
      throw UserError("SimGpu wrote a trace in a format that this dojo does not know");
    }
    if (event == "mark") read_mark(text_in(line, "text"));
    if (event == "allocate") read_allocation(line);
    if (event == "free") add(Event::Kind::free, line).to = memory_of(line);
    if (event == "queue") read_operation(line);
    if (event == "run") read_traffic(line);
    if (event == "fence") add(Event::Kind::fence, line).label = quoted_label(line);
    if (event == "fault") read_fault(line);
  }

  std::vector<Call> finish() {
    end_stretch("");
    return std::move(calls_);
  }

 private:
  void read_mark(const std::string& text) {
    const std::string opening = "check ";
    if (text.starts_with(opening)) end_stretch(text.substr(opening.size()));
    if (text == "answer") open_ = {open_.check, true, {}, {}};
    if (text == "checking") end_stretch(open_.check);
  }

  void end_stretch(std::string next_check) {
    const bool is_represented = !calls_.empty() && calls_.back().check == open_.check;
    if (!open_.check.empty() && (open_.is_answer_only || open_.has_fault() || !is_represented)) {
      calls_.push_back(std::move(open_));
    }
    open_ = {std::move(next_check), false, {}, {}};
  }

  Event& add(Event::Kind kind, const Json& line) {
    Event& event = open_.events.emplace_back();
    event.kind = kind;
    event.instance = member_of(line, "instance").is_null()
                         ? all_instances
                         : static_cast<int>(number_in(line, "instance"));
    event.bytes = number_in(line, "bytes");
    return event;
  }

  [[nodiscard]] Memory memory_of(const Json& object) const {
    const auto found = views_.find(number_in(object, "view"));
    if (found != views_.end()) return found->second;
    const std::string space = one_safe_line(text_in(object, "space"), 10);
    return {space.empty() ? "memory" : space + " memory", space};
  }

  void read_allocation(const Json& line) {
    const Memory view{quoted_label(line), one_safe_line(text_in(line, "space"), 10)};
    views_[number_in(line, "view")] = view;
    add(Event::Kind::allocate, line).to = view;
  }

  void read_operation(const Json& line) {
    const std::string kind = text_in(line, "kind");
    if (kind == "kernel") {
      Event& kernel = add(Event::Kind::kernel, line);
      kernel.label = quoted_label(line);
      kernel.detail = describe_launch(line);
      kernels_[number_in(line, "op")] = kernel.label;
    } else if (kind == "copy" || kind == "fill") {
      Event& copy = add(kind == "copy" ? Event::Kind::copy : Event::Kind::fill, line);
      copy.from = memory_of(member_of(line, "from"));
      copy.to = memory_of(member_of(line, "to"));
    }
  }

  void read_traffic(const Json& line) {
    const auto kernel = kernels_.extract(number_in(line, "op"));
    if (kernel.empty() || member_of(line, "accesses").empty() ||
        std::ranges::count(open_.traffic, kernel.mapped(), &Traffic::kernel) > 0) {
      return;
    }
    Traffic traffic{kernel.mapped(),
                    number_in(line, "loads"),
                    number_in(line, "stores"),
                    number_in(line, "load_transactions"),
                    number_in(line, "store_transactions"),
                    {}};
    for (const Json& touch : member_of(line, "accesses")) {
      traffic.touches.push_back({number_in(touch, "thread"), number_in(touch, "view"),
                                 memory_of(touch).name, one_safe_line(text_in(touch, "access"), 10),
                                 number_in(touch, "element"),
                                 std::max<std::uint64_t>(1, number_in(touch, "bytes"))});
    }
    open_.traffic.push_back(std::move(traffic));
  }

  void read_fault(const Json& line) {
    Event& fault = add(Event::Kind::fault, line);
    fault.label = one_safe_line(split(text_in(line, "text"), '\n').front(), 300);
    if (const std::uint64_t number = number_in(line, "line"); number > 0) {
      fault.detail = one_safe_line(fs::path(text_in(line, "file")).filename().string(), 100) + ":" +
                     std::to_string(number);
    }
  }

  std::vector<Call> calls_;
  Call open_;
  std::map<std::uint64_t, Memory> views_;
  std::map<std::uint64_t, std::string> kernels_;
};

}  // namespace

std::vector<Call> read_calls(std::string_view trace) {
  CallReader reader;
  for (const std::string& text : split_lines(valid_utf8(trace))) {
    const Json line = Json::parse(text, nullptr, false);
    if (line.is_object()) reader.read(line);
  }
  return reader.finish();
}

}  // namespace dojo::trace
