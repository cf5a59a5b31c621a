#include "runner/verify/mutants.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "runner/support/text.hpp"

namespace dojo {
namespace {

struct Token {
  std::string_view text;
  std::size_t offset;

  [[nodiscard]] bool is_word() const { return !text.empty() && is_word_character(text[0]); }
};

/// The length of the comment, directive or literal that starts @p rest; 0 if there is none.
std::size_t ignored_length(std::string_view rest) {
  const auto through = [&](std::string_view end, std::size_t from) {
    const std::size_t at = rest.find(end, from);
    return at == std::string_view::npos ? rest.size() : at + end.size();
  };
  if (rest.starts_with("/*")) return through("*/", 2);
  if (rest.starts_with("//") || rest.starts_with('#')) return through("\n", 0);
  if (rest.starts_with("R\"(")) return through(")\"", 3);
  if (rest[0] != '"' && rest[0] != '\'') return 0;
  std::size_t end = 1;
  while (end < rest.size() && rest[end] != rest[0]) end += rest[end] == '\\' ? 2 : 1;
  return end + 1;
}

/// The code's tokens, between two that stand for its ends.
std::vector<Token> tokenise(std::string_view code) {
  std::vector<Token> tokens{{";", 0}};
  for (std::size_t at = 0; at < code.size();) {
    const std::string_view rest = code.substr(at);
    if (const std::size_t ignored = ignored_length(rest)) {
      at += ignored;
      continue;
    }
    std::size_t length = rest.starts_with("::") || rest.starts_with("->") ? 2 : 1;
    const bool number = std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
    while (is_word_character(rest[0]) && length < rest.size() &&
           (is_word_character(rest[length]) || (number && rest[length] == '\''))) {
      ++length;
    }
    if (std::isspace(static_cast<unsigned char>(rest[0])) == 0 && rest[0] != '\\') {
      tokens.push_back({rest.substr(0, length), at});
    }
    at += length;
  }
  tokens.push_back({"", code.size()});
  return tokens;
}

/// The bracket that matches the one at @p at; the first or last token if none does.
std::size_t partner(const std::vector<Token>& tokens, std::size_t at) {
  constexpr std::string_view pairs = "()[]{}<>";
  const std::size_t kind = pairs.find(tokens[at].text);
  int depth = 0;
  for (; at > 0 && at + 1 < tokens.size(); at = kind % 2 == 0 ? at + 1 : at - 1) {
    if (tokens[at].text == pairs.substr(kind, 1)) ++depth;
    if (tokens[at].text == pairs.substr(kind ^ 1, 1) && --depth == 0) break;
  }
  return at;
}

bool is_one_of(const Token& token, std::initializer_list<std::string_view> texts) {
  return std::ranges::find(texts, token.text) != texts.end();
}

/// The first token of a statement such as `Space{}.fence()`, given its callee's name.
std::optional<std::size_t> statement_start(const std::vector<Token>& tokens, std::size_t at) {
  while (at > 2 && is_one_of(tokens[at - 1], {"::", ".", "->", "template"})) {
    at -= tokens[at - 1].text == "template" ? 3 : 2;
    while (at > 0 && is_one_of(tokens[at], {")", "]", "}", ">"})) {
      at = partner(tokens, at);
      const bool follows_name = at > 0 && (tokens[at - 1].is_word() || tokens[at - 1].text == ">");
      if (follows_name) --at;
    }
    if (at == 0) return std::nullopt;
    if (tokens[at].text == ";") return at + 1;  // The name began with `::`.
  }
  if (!is_one_of(tokens[at - 1], {";", "{", "}", ")", ":", "else", "do"})) return std::nullopt;
  return at;
}

/// The semicolon that ends the call of the name at @p at, if the statement ends there.
std::optional<std::size_t> statement_end(const std::vector<Token>& tokens, std::size_t at) {
  const auto after = [&](std::size_t i) { return std::min(i + 1, tokens.size() - 1); };
  at = after(at);
  if (tokens[at].text == "<") at = after(partner(tokens, at));
  if (tokens[at].text != "(") return std::nullopt;
  at = after(partner(tokens, at));
  return tokens[at].text == ";" ? std::optional(at) : std::nullopt;
}

}  // namespace

std::vector<Variant> make_mutants(const Variant& solution) {
  const std::string& code = solution.text;
  const std::vector<Token> tokens = tokenise(code);
  std::vector<Variant> mutants;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    const std::string_view callee = tokens[at].text;
    if (!is_one_of(tokens[at], {"deep_copy", "team_barrier", "fence"}) &&
        !callee.starts_with("modify") && !callee.starts_with("sync")) {
      continue;
    }
    const auto first = statement_start(tokens, at);
    const auto last = statement_end(tokens, at);
    if (!first || !last) continue;
    const std::string before = code.substr(0, tokens[*first].offset);
    const std::string deleted =
        code.substr(before.size(), tokens[*last].offset + 1 - before.size());

    Variant mutant = solution;
    mutant.kind = VariantKind::mutant;
    mutant.gpu_unsafe = true;
    mutant.name = "without_" + std::string(callee) + "_at_line_" +
                  std::to_string(std::ranges::count(before, '\n') + 1);
    mutant.text = before + std::string(mutant_gap);
    mutant.text.append(static_cast<std::size_t>(std::ranges::count(deleted, '\n')), '\n');
    mutant.text += code.substr(before.size() + deleted.size());
    mutants.push_back(std::move(mutant));
  }
  return mutants;
}

}  // namespace dojo
