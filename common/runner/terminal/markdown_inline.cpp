#include <cctype>
#include <optional>

#include "runner/support/files.hpp"
#include "runner/support/text.hpp"
#include "runner/terminal/markdown.hpp"

namespace dojo {
namespace {

/// A piece of Markdown that was understood.
struct Span {
  std::size_t length;
  std::string text;
};

/// Word by word, so that a line may be broken between any two.
std::string paint_words(const Style& style, Look look, std::string_view text) {
  std::vector<std::string> words = split(text, ' ');
  for (std::string& word : words) word = style.paint(look, word);
  return join(words, " ");
}

std::optional<Span> code_span(std::string_view rest, const Style& style) {
  const std::string_view ticks = rest.substr(0, rest.find_first_not_of('`'));
  const std::size_t end = rest.find(ticks, ticks.size());
  if (end == std::string_view::npos) return std::nullopt;
  const std::string code = trim(rest.substr(ticks.size(), end - ticks.size()));
  return Span{end + ticks.size(),
              style.colour ? paint_words(style, Look::cyan, code) : "`" + code + "`"};
}

std::optional<Span> emphasis_span(std::string_view rest, const std::string& folder,
                                  const Style& style) {
  const std::string_view stars = rest.substr(0, rest.starts_with("**") ? 2 : 1);
  const std::size_t end = rest.find(stars, stars.size() + 1);
  if (end == std::string_view::npos || rest[stars.size()] == ' ' || rest[end - 1] == ' ') {
    return std::nullopt;
  }
  const std::string inner =
      inline_markdown(rest.substr(stars.size(), end - stars.size()), folder, style);
  return Span{end + stars.size(), paint_words(style, Look::bold, inner)};
}

std::optional<Span> link_span(std::string_view rest, const std::string& folder,
                              const Style& style) {
  const bool picture = rest.starts_with('!');
  const std::size_t start = picture ? 2 : 1;
  std::size_t middle = start;
  for (int depth = 1; middle < rest.size(); ++middle) {
    depth += static_cast<int>(rest[middle] == '[') - static_cast<int>(rest[middle] == ']');
    if (depth == 0) break;
  }
  const std::size_t end = rest.find(')', middle);
  if (end == std::string_view::npos || rest[middle + 1] != '(') return std::nullopt;

  const std::string label = inline_markdown(rest.substr(start, middle - start), folder, style);
  std::string target = split(rest.substr(middle + 2, end - middle - 2), ' ')[0];
  if (target.starts_with('#')) return Span{end + 1, label};
  if (!contains(target, "://")) target = (fs::path(folder) / target).lexically_normal().string();
  return Span{end + 1, (picture ? "Picture: " : "") + label + " " +
                           style.paint(Look::dim, "(" + target + ")")};
}

std::optional<Span> next_span(std::string_view rest, const std::string& folder,
                              const Style& style) {
  if (rest[0] == '`') return code_span(rest, style);
  if (rest[0] == '*') return emphasis_span(rest, folder, style);
  if (rest[0] == '[' || rest.starts_with("![")) return link_span(rest, folder, style);
  if (rest[0] == '\\' && rest.size() > 1 &&
      std::ispunct(static_cast<unsigned char>(rest[1])) != 0) {
    return Span{2, std::string(1, rest[1])};
  }
  for (const std::string_view tag : {"<details>", "</details>", "<summary>", "</summary>"}) {
    if (rest.starts_with(tag)) return Span{tag.size(), ""};
  }
  for (const auto& [entity, text] : {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&amp;", "&"}}) {
    if (rest.starts_with(entity)) return Span{std::string_view(entity).size(), text};
  }
  return std::nullopt;
}

}  // namespace

std::string inline_markdown(std::string_view markdown, const std::string& folder,
                            const Style& style) {
  std::string text;
  while (!markdown.empty()) {
    const Span span = next_span(markdown, folder, style).value_or(Span{1, {markdown[0]}});
    text += span.text;
    markdown.remove_prefix(span.length);
  }
  return text;
}

}  // namespace dojo
