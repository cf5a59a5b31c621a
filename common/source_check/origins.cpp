#include "source_check/origins.hpp"

#include <clang/AST/DeclTemplate.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/JSON.h>

namespace dojo::source {
namespace {

using namespace clang;

bool asks_for_a_gpu(StringRef macro) {
  return llvm::any_of(
      std::initializer_list<StringRef>{"__CUDA", "__NVCC", "__HIP", "__SYCL", "KOKKOS_ENABLE_CUDA",
                                       "KOKKOS_ENABLE_HIP", "KOKKOS_ENABLE_SYCL",
                                       "KOKKOS_COMPILER_NVCC"},
      [&](StringRef start) { return macro.starts_with(start); });
}

/// Searches each type once: nested templates can spell out a tree of any size.
struct TypeSearch {
  llvm::function_ref<bool(const TagDecl&)> matches;
  llvm::SmallPtrSet<const DeclContext*, 32> seen = {};

  const TagDecl* in_arguments(ArrayRef<TemplateArgument> arguments) {
    for (const TemplateArgument& argument : arguments) {
      const TagDecl* found = nullptr;
      if (argument.getKind() == TemplateArgument::Pack)
        found = in_arguments(argument.pack_elements());
      if (argument.getKind() == TemplateArgument::Type) found = in_type(argument.getAsType());
      if (found != nullptr) return found;
    }
    return nullptr;
  }

  const TagDecl* in_type(QualType type) {
    if (!type->getPointeeType().isNull()) return in_type(type->getPointeeType());
    if (const auto* array = type->getAsArrayTypeUnsafe()) return in_type(array->getElementType());
    const TagDecl* tag = type->getAsTagDecl();
    if (tag == nullptr || matches(*tag)) return tag;
    return in_scope(tag);
  }

  const TagDecl* in_scope(const DeclContext* scope) {
    for (; !scope->isFileContext() && seen.insert(scope).second; scope = scope->getParent()) {
      const TemplateArgumentList* arguments = nullptr;
      if (const auto* record = dyn_cast<ClassTemplateSpecializationDecl>(scope)) {
        arguments = &record->getTemplateArgs();
      } else if (const auto* function = dyn_cast<FunctionDecl>(scope)) {
        arguments = function->getTemplateSpecializationArgs();
      }
      if (arguments == nullptr) continue;
      if (const TagDecl* found = in_arguments(arguments->asArray())) return found;
    }
    return nullptr;
  }
};

}  // namespace

Origins::Origins(Preprocessor& preprocessor)
    : preprocessor_(preprocessor), sources_(preprocessor.getSourceManager()) {}

bool Origins::is_own(SourceLocation place) const {
  return place.isValid() && !sources_.isLoadedSourceLocation(place) &&
         !sources_.isInSystemHeader(sources_.getExpansionLoc(place));
}

bool Origins::is_within(const std::vector<SourceRange>& ranges, Place place) const {
  const FileID file = sources_.getFileID(place);
  return llvm::any_of(ranges, [&](SourceRange range) {
    return range.getBegin() <= place && (range.getEnd().isInvalid() || place <= range.getEnd()) &&
           sources_.getFileID(range.getBegin()) == file;
  });
}

bool Origins::varies_with_gpu(SourceLocation place) const {
  for (; place.isMacroID(); place = sources_.getImmediateExpansionRange(place).getBegin()) {
    const SourceLocation spelt = sources_.getSpellingLoc(place);
    if (is_own(spelt) && is_within(gpu_conditionals_, spelt)) return true;
  }
  return is_within(gpu_conditionals_, place);
}

bool Origins::may_be_annotated(SourceLocation place) const {
  return is_within(after_varying_macros_, sources_.getExpansionLoc(place));
}

bool Origins::has_word(StringRef word, SourceLocation place) const {
  bool found = false;
  if (place.isInvalid()) return false;
  read_tokens(sources_.getSpellingLoc(place), [&](const Token& token) {
    found = token.is(tok::raw_identifier) && token.getRawIdentifier() == word;
    return !found && token.isNot(tok::l_brace);
  });
  return found;
}

bool Origins::is_given(StringRef macro) const {
  return llvm::any_of(preprocessor_.getPreprocessorOpts().Macros, [&](const auto& given) {
    return !given.second && StringRef(given.first).split('=').first == macro;
  });
}

Line Origins::line_of(SourceLocation place) const {
  const PresumedLoc presumed = sources_.getPresumedLoc(sources_.getFileLoc(place));
  if (presumed.isInvalid()) return {};
  const StringRef file = presumed.getFilename();
  return {llvm::json::isUTF8(file) ? file.str() : llvm::json::fixUTF8(file), presumed.getLine()};
}

void Origins::read_tokens(Place from, llvm::function_ref<bool(const Token&)> goes_on) const {
  const auto [file, offset] = sources_.getDecomposedLoc(from);
  const StringRef text = sources_.getBufferData(file);
  Lexer lexer(sources_.getLocForStartOfFile(file), preprocessor_.getLangOpts(), text.begin(),
              text.begin() + offset, text.end());
  Token token{};
  do {
    lexer.LexFromRawLexer(token);
  } while (token.isNot(tok::eof) && goes_on(token));
}

void Origins::note_condition(Place at, Place start) {
  bool varies = false;
  read_tokens(at, [&](const Token& token) {
    if (token.isAtStartOfLine() && token.getLocation() != at) return false;
    if (token.isNot(tok::raw_identifier)) return true;
    varies = asks_for_a_gpu(token.getRawIdentifier()) ||
             varying_macros_.contains(token.getRawIdentifier());
    return !varies;
  });
  if (varies) gpu_conditionals_.emplace_back(start, Place());
}

void Origins::Endif(Place at, Place start) {
  for (SourceRange& range : gpu_conditionals_) {
    if (range.getBegin() == start) range.setEnd(at);
  }
}

void Origins::SourceRangeSkipped(SourceRange range, Place /*end*/) {
  bool is_defined = false;
  read_tokens(range.getBegin(), [&](const Token& token) {
    const StringRef word = token.is(tok::raw_identifier) ? token.getRawIdentifier() : "";
    if (is_defined && is_within(gpu_conditionals_, token.getLocation()))
      varying_macros_.insert(word);
    is_defined = word == "define";
    return token.getLocation() < range.getEnd();
  });
}

void Origins::MacroDefined(const Token& name, const MacroDirective* /*macro*/) {
  if (is_within(gpu_conditionals_, name.getLocation())) {
    varying_macros_.insert(name.getIdentifierInfo()->getName());
  }
}

void Origins::MacroExpands(const Token& name, const MacroDefinition& macro, SourceRange range,
                           const MacroArgs* /*arguments*/) {
  if (!varying_macros_.contains(name.getIdentifierInfo()->getName())) return;
  const ArrayRef<Token> body = macro.getMacroInfo()->tokens();
  if (!body.empty() && !body[0].isOneOf(tok::kw_inline, tok::kw_static, tok::kw_constexpr,
                                        tok::kw___attribute, tok::l_square)) {
    return;
  }
  const Place from = sources_.getExpansionLoc(range.getBegin());
  read_tokens(from, [&](const Token& token) {
    if (!token.isOneOf(tok::semi, tok::l_brace)) return true;
    after_varying_macros_.emplace_back(from, token.getLocation());
    return false;
  });
}

const TagDecl* find_type(const TemplateArgument& argument,
                         llvm::function_ref<bool(const TagDecl&)> matches) {
  return TypeSearch{matches}.in_arguments(argument);
}

const TagDecl* find_type_in_arguments(const DeclContext& scope,
                                      llvm::function_ref<bool(const TagDecl&)> matches) {
  return TypeSearch{matches}.in_scope(&scope);
}

}  // namespace dojo::source
