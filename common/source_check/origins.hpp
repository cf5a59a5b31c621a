/// @file
/// Whose code stands at a place, and whether a GPU build would read the same code there.
#pragma once

#include <clang/AST/TemplateBase.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/PPCallbacks.h>
#include <llvm/ADT/StringSet.h>

#include <string>
#include <vector>

namespace dojo::source {

/// A place as messages give it, after `#line`.
struct Line {
  std::string file;     ///< Its file.
  unsigned number = 0;  ///< Its line.

  /// `file:line`.
  [[nodiscard]] std::string text() const { return file + ":" + std::to_string(number); }
};

/// Follows the preprocessor. What stands under an `#if` that asks for a GPU is not what nvcc would
/// get, so the check says nothing of it.
class Origins : public clang::PPCallbacks {
 public:
  /// Listens to @p preprocessor.
  explicit Origins(clang::Preprocessor& preprocessor);

  /// Whether @p place is the user's, and not in Kokkos or another system header.
  [[nodiscard]] bool is_own(clang::SourceLocation place) const;

  /// Whether the text at @p place, or a macro that made it, stands under such an `#if`.
  [[nodiscard]] bool varies_with_gpu(clang::SourceLocation place) const;

  /// Whether a macro before @p place may stand for an annotation in a GPU build.
  [[nodiscard]] bool may_be_annotated(clang::SourceLocation place) const;

  /// Whether the keyword @p word follows @p place, before a function's body starts.
  [[nodiscard]] bool has_word(llvm::StringRef word, clang::SourceLocation place) const;

  /// Whether the command line defines @p macro, to say how the GPU's Kokkos is built.
  [[nodiscard]] bool is_given(llvm::StringRef macro) const;

  /// The file and line of @p place.
  [[nodiscard]] Line line_of(clang::SourceLocation place) const;

  /// @cond
  using Place = clang::SourceLocation;
  void If(Place at, clang::SourceRange, ConditionValueKind) override { note_condition(at, at); }
  void Elif(Place at, clang::SourceRange, ConditionValueKind, Place start) override {
    note_condition(at, start);
  }
  void Ifdef(Place at, const clang::Token&, const clang::MacroDefinition&) override {
    note_condition(at, at);
  }
  void Ifndef(Place at, const clang::Token&, const clang::MacroDefinition&) override {
    note_condition(at, at);
  }
  void Endif(Place at, Place start) override;
  void SourceRangeSkipped(clang::SourceRange range, Place) override;
  void MacroDefined(const clang::Token& name, const clang::MacroDirective*) override;
  void MacroExpands(const clang::Token&, const clang::MacroDefinition& macro,
                    clang::SourceRange range, const clang::MacroArgs*) override;
  /// @endcond

 private:
  void note_condition(Place at, Place start);
  void read_tokens(Place from, llvm::function_ref<bool(const clang::Token&)> goes_on) const;
  [[nodiscard]] bool is_within(const std::vector<clang::SourceRange>& ranges, Place place) const;

  clang::Preprocessor& preprocessor_;
  const clang::SourceManager& sources_;
  std::vector<clang::SourceRange> gpu_conditionals_;
  std::vector<clang::SourceRange> after_varying_macros_;
  llvm::StringSet<> varying_macros_;
};

/// The first class or enum in @p argument, at any depth of its template arguments, that @p matches.
const clang::TagDecl* find_type(const clang::TemplateArgument& argument,
                                llvm::function_ref<bool(const clang::TagDecl&)> matches);

/// The same among the template arguments of @p scope and of all that it stands in.
const clang::TagDecl* find_type_in_arguments(
    const clang::DeclContext& scope, llvm::function_ref<bool(const clang::TagDecl&)> matches);

}  // namespace dojo::source
