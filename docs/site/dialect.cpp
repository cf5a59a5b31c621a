#include "dialect.hpp"

#include <algorithm>
#include <cctype>

#include "runner/support/text.hpp"

namespace dojo::site {
namespace {

std::string html_text(const std::string& text) {
  return replace_all(
      replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;"), "\"",
      "&quot;");
}

std::string raw_html(const std::string& html) {
  return "\\htmlonly[block] " + html + " \\endhtmlonly";
}

/// The anchor that a repository host gives a heading.
std::string slug(const std::string& heading) {
  std::string anchor;
  for (const char letter : lower_case(trim(heading))) {
    if (is_word_character(letter) || letter == '-') anchor += letter;
    if (letter == ' ') anchor += '-';
  }
  return anchor;
}

/// Spells out whatever Doxygen would take for a command, a tag, a dash or a quotation.
std::string literal(std::string_view text, bool in_code) {
  std::string escaped;
  for (const char letter : text) {
    if (contains(in_code ? "\\@&$#<>%\"|" : "@$#<%\"", {&letter, 1})) escaped += '\\';
    escaped += letter;
  }
  return replace_all(replace_all(escaped, "::", "\\::"), "--", "\\--");
}

class Converter {
 public:
  Converter(const Page& page, const std::vector<Page>& all, std::set<fs::path>& pictures)
      : page_(page), all_(all), pictures_(pictures) {}

  std::string convert() {
    std::string text = "# " + literal(page_.title, false) + " {#" +
                       (is_front_page() ? "mainpage" : page_.id) + "}\n";
    bool in_fence = false;
    for (const std::string& line : split_lines(page_.body)) {
      const bool is_fence = trim(line).starts_with("```");
      if (is_fence && !in_fence && trim(line) != "```cpp") {
        // Doxygen would colour any other language as C++.
        text += line.substr(0, line.find('`')) + "```{.unparsed}\n";
      } else {
        text += (in_fence || is_fence ? line : prose_line(line)) + "\n";
      }
      in_fence = in_fence != is_fence;
    }
    text += "\n";
    for (const std::string& child : page_.children) text += "- \\subpage " + child + "\n";
    return text + "\n" + neighbours() + "\n";
  }

 private:
  [[nodiscard]] bool is_front_page() const { return page_.id == "index"; }

  std::string prose_line(const std::string& line) {
    if (line.starts_with("<details") || line.starts_with("</details") ||
        line.starts_with("<summary"))
      return raw_html(line);
    if (trim(line).starts_with("<!--")) return "";
    const std::size_t level = line.find_first_not_of('#');
    if (level == 0 || level == std::string::npos || line[level] != ' ') return inline_text(line);

    std::string anchor = page_.id + "-" + slug(line.substr(level));
    while (!anchors_.insert(anchor).second) anchor += "-again";
    // With anchors, the front page's headings would crowd the top of the side bar.
    anchor = is_front_page() ? "" : " {#" + anchor + "}";
    // The title is not a heading for Doxygen, so the others move up by one.
    return std::string(std::max<std::size_t>(level - 1, 1), '#') +
           literal(replace_all(line.substr(level), "`", ""), false) + anchor;
  }

  std::string inline_text(std::string_view rest) {
    if (rest.find_first_not_of("|-: ") == std::string_view::npos) return std::string(rest);
    std::string text;
    while (!rest.empty()) {
      const std::size_t start = std::min(rest.find_first_of("`["), rest.size());
      const bool is_picture = start > 0 && rest.substr(start - 1).starts_with("![");
      text += literal(rest.substr(0, start - (is_picture ? 1 : 0)), false);
      rest.remove_prefix(start);
      if (rest.starts_with('`'))
        text += code_span(rest);
      else if (!rest.empty())
        text += link(rest, is_picture);
    }
    return text;
  }

  /// Doxygen's own code spans stumble over quotes, so these are written as HTML.
  static std::string code_span(std::string_view& rest) {
    const std::string_view ticks = rest.substr(0, rest.find_first_not_of('`'));
    rest.remove_prefix(ticks.size());
    const std::string_view code = rest.substr(0, rest.find(ticks));
    rest.remove_prefix(std::min(rest.size(), code.size() + ticks.size()));
    return "<tt>" + replace_all(literal(replace_all(code, "\\|", "|"), true), "*", "&lowast;") +
           "</tt>";
  }

  std::string link(std::string_view& rest, bool is_picture) {
    const std::size_t middle = rest.find("](");
    const std::size_t end = rest.find(')', middle);
    if (end == std::string_view::npos || rest.find('[', 1) < middle) {
      rest.remove_prefix(1);
      return "[";
    }
    const std::string label(rest.substr(1, middle - 1));
    const std::string target(rest.substr(middle + 2, end - middle - 2));
    rest.remove_prefix(end + 1);
    if (is_picture) {
      pictures_.insert(page_.folder / target);
      return raw_html(R"(<img class="diagram" src=")" + html_text(fs::path(target).filename()) +
                      "\" alt=\"" + html_text(label) + "\">");
    }
    const std::string address = address_of(target);
    if (address.empty()) return inline_text(label);
    return "<a href=\"" + address + "\">" + inline_text(label) + "</a>";
  }

  /// Nothing for a file that has no page.
  [[nodiscard]] std::string address_of(const std::string& target) const {
    if (contains(target, "://")) return target;
    const std::vector<std::string> parts = split(target, '#');
    fs::path file = parts[0].empty() ? page_.folder / "README.md"
                                     : (page_.folder / parts[0]).lexically_normal();
    // An exercise's page quotes its lesson, whose anchors it does not have.
    if (parts[0].empty() && !page_.sources.empty() && page_.sources.back().extension() == ".md")
      file = page_.sources.back();
    if (!file.has_filename()) file = file.parent_path();
    for (const Page& other : all_) {
      for (const fs::path& source : other.sources) {
        if (source != file && source != file / "README.md") continue;
        return other.id + ".html" + (parts.size() > 1 ? "#" + other.id + "-" + parts[1] : "");
      }
    }
    return "";
  }

  [[nodiscard]] std::string neighbours() const {
    std::string links;
    for (const Page& other : all_) {
      const std::string opening = "<a href=\"" + other.id + ".html\" rel=";
      if (other.id == page_.previous)
        links += opening + "\"prev\">&larr; " + html_text(other.title) + "</a>";
      if (other.id == page_.next)
        links += opening + "\"next\">" + html_text(other.title) + " &rarr;</a>";
    }
    return links.empty() ? "" : raw_html("<nav class=\"neighbours\">" + links + "</nav>");
  }

  const Page& page_;
  const std::vector<Page>& all_;
  std::set<fs::path>& pictures_;
  std::set<std::string> anchors_;
};

}  // namespace

std::string for_doxygen(const Page& page, const std::vector<Page>& all,
                        std::set<fs::path>& pictures) {
  return Converter(page, all, pictures).convert();
}

}  // namespace dojo::site
