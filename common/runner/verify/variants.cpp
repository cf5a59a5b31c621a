#include "runner/verify/variants.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "runner/course/marks.hpp"
#include "runner/support/error.hpp"
#include "runner/support/suggest.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

/// Text with each run of white space folded to one space, and where each character came from.
struct FoldedText {
  std::string text;
  std::vector<std::size_t> origins;

  explicit FoldedText(std::string_view original) {
    for (std::size_t i = 0; i < original.size(); ++i) {
      const bool blank = std::isspace(static_cast<unsigned char>(original[i])) != 0;
      if (blank && text.ends_with(' ')) continue;
      text += blank ? ' ' : original[i];
      origins.push_back(i);
    }
  }
};

/// A table of `answers.toml`.
struct AnswerTable {
  const toml::node& node;
  const fs::path& file;

  [[noreturn]] void refuse(const std::string& problem) const {
    throw UserError(file.string() + ":" + std::to_string(node.source().begin.line) + ": " +
                    problem);
  }

  [[nodiscard]] const toml::node* get(const std::string& key) const {
    if (!node.is_table()) refuse("expected a table");
    return node.as_table()->get(key);
  }

  void allow_only(const std::vector<std::string>& keys) const {
    if (!node.is_table()) refuse("expected a table");
    for (const auto& [key, value] : *node.as_table()) {
      if (std::ranges::count(keys, key.str()) > 0) continue;
      AnswerTable{value, file}.refuse("unknown key \"" + std::string(key.str()) + "\"." +
                                      did_you_mean(key.str(), keys));
    }
  }

  [[nodiscard]] std::string text(const std::string& key) const {
    if (get(key) == nullptr || !get(key)->is_string()) refuse("needs the string \"" + key + "\"");
    return get(key)->as_string()->get();
  }

  [[nodiscard]] std::vector<AnswerTable> list(const std::string& key) const {
    std::vector<AnswerTable> tables;
    if (get(key) == nullptr) return tables;
    if (!get(key)->is_array()) refuse("\"" + key + "\" must be a list of tables");
    for (const toml::node& element : *get(key)->as_array()) tables.push_back({element, file});
    return tables;
  }
};

Variant file_variant(VariantKind kind, const std::string& bytes, const fs::path& shown) {
  Variant variant;
  variant.kind = kind;
  variant.name = to_string(kind);
  variant.text = without_marks(decode_text(bytes).text, MarkLines::emptied);
  variant.shown_path = shown.string();
  return variant;
}

Variant read_answer(const AnswerTable& table, VariantKind kind, const Exercise& exercise,
                    Variant variant) {
  if (kind == VariantKind::wrong) {
    table.allow_only({"name", "why", "caught_by", "gpu_unsafe", "edits", "file"});
    variant.caught_by = table.text("caught_by");
    variant.gpu_unsafe = table.get("gpu_unsafe") && table.get("gpu_unsafe")->value_or(true);
  } else {
    table.allow_only({"name", "why", "edits", "file"});
  }
  variant.kind = kind;
  variant.name = table.text("name");
  if (table.text("why").empty()) table.refuse("\"why\" is empty");
  const std::string solution = variant.text;
  if (table.get("file") != nullptr) {
    const fs::path file = exercise.checks_folder() / table.text("file");
    variant.text = decode_text(read_file(file)).text;
    variant.shown_path = display_path(file, exercise.root);
  }
  for (const AnswerTable& edit : table.list("edits")) {
    edit.allow_only({"find", "replace"});
    const std::string find = edit.text("find");
    const std::string replace = edit.text("replace");
    try {
      variant.text = apply_edit(variant.text, find, replace);
    } catch (const UserError& error) {
      variant.problem = display_path(table.file, exercise.root) + ":" +
                        std::to_string(edit.node.source().begin.line) + ": " + error.what();
      return variant;
    }
  }
  if (variant.text == solution) variant.problem = "it does not differ from the solution";
  return variant;
}

toml::table parse_answers(const fs::path& file) {
  try {
    return toml::parse(read_text(file).text);
  } catch (const toml::parse_error& error) {
    throw UserError(file.string() + ":" + std::to_string(error.source().begin.line) + ": " +
                    std::string(error.description()));
  }
}

}  // namespace

std::string to_string(VariantKind kind) {
  constexpr std::array names{"solution", "stub", "right", "wrong", "mutant"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string apply_edit(std::string_view text, std::string_view find, std::string_view replace) {
  const FoldedText folded(text);
  const std::string wanted = FoldedText(trim(find)).text;
  const std::size_t at = wanted.empty() ? std::string::npos : folded.text.find(wanted);
  const std::string quoted = "`" + shorten(wanted, 100) + "`";
  if (at == std::string::npos) throw UserError(quoted + " does not occur");
  if (folded.text.rfind(wanted) != at) throw UserError(quoted + " occurs more than once");
  return std::string(text.substr(0, folded.origins[at]))
      .append(replace)
      .append(text.substr(folded.origins[at + wanted.size() - 1] + 1));
}

std::vector<Variant> read_variants(const Exercise& exercise) {
  Variant stub = file_variant(VariantKind::stub, exercise.stub(),
                              display_path(exercise.student_file(), exercise.root));
  if (!exercise.has_solutions()) return {stub};
  const Variant solution = file_variant(VariantKind::solution, read_file(exercise.solution_file()),
                                        display_path(exercise.solution_file(), exercise.root));

  const fs::path file = exercise.checks_folder() / "answers.toml";
  const toml::table document = parse_answers(file);
  const AnswerTable top{document, file};
  if (document["schema"].value_or(0) != 1) top.refuse("expected schema = 1");
  top.allow_only({"schema", "stub", "wrong", "right"});
  if (top.get("stub") == nullptr) top.refuse("needs a [stub] table");
  const AnswerTable stub_table{*top.get("stub"), file};
  stub_table.allow_only({"caught_by"});
  stub.caught_by = stub_table.text("caught_by");

  std::vector<Variant> variants{solution, stub};
  for (const VariantKind kind : {VariantKind::right, VariantKind::wrong}) {
    for (const AnswerTable& table : top.list(to_string(kind))) {
      Variant variant = read_answer(table, kind, exercise, solution);
      if (std::ranges::count(variants, variant.name, &Variant::name) > 0) {
        table.refuse("the name \"" + variant.name + "\" is taken");
      }
      variants.push_back(std::move(variant));
    }
  }
  return variants;
}

}  // namespace dojo
