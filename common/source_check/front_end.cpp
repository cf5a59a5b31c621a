#include "source_check/front_end.hpp"

#include <clang/AST/DeclFriend.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/SemaConsumer.h>
#include <llvm/Support/JSON.h>

#include <deque>

#include "configuration.hpp"
#include "source_check/program.hpp"
#include "source_check/sides.hpp"

namespace dojo::source {
namespace {

using namespace clang;

/// Keeps the first error. The user's own compiler reports those that are real.
struct FirstError : DiagnosticConsumer {
  std::string text;
  SourceLocation place;

  void HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic& diagnostic) override {
    if (level < DiagnosticsEngine::Error || !text.empty()) return;
    SmallString<200> words;
    diagnostic.FormatDiagnostic(words);
    text = llvm::json::isUTF8(words) ? std::string(words) : llvm::json::fixUTF8(words);
    place = diagnostic.getLocation();
  }
};

/// Gathers the Program. It instantiates only those templates that can lead to the user's code,
/// which leaves out Views, copies and most of a compiler's work.
class Gatherer : public SemaConsumer {
 public:
  Gatherer(const Origins& origins, const FirstError& error) : program_{origins}, error_(error) {}

  void InitializeSema(Sema& sema) override { sema_ = &sema; }

  void HandleInterestingDecl(DeclGroupRef /*precompiled*/) override {}

  bool HandleTopLevelDecl(DeclGroupRef group) override {
    for (const Decl* declaration : group) {
      const auto* function = dyn_cast<FunctionDecl>(declaration);
      if (function == nullptr || !function->isTemplateInstantiation()) continue;
      if (has_mark(*function, "dojo_entry")) program_.entries.push_back({function, cause_});
      gather(*function);
    }
    take_over_instantiations();
    return true;
  }

  void HandleTagDeclDefinition(TagDecl* type) override {
    if (isa<ClassTemplateSpecializationDecl>(type)) gather(*type);
  }

  void HandleTranslationUnit(ASTContext& context) override {
    sema_->TUScope = sema_->getCurScope();  // Clang has dropped it, and instantiation needs it.
    for (; !waiting_.empty(); waiting_.pop_front()) {
      const Instantiation next = waiting_.front();
      cause_ = next.cause;
      sema_->InstantiateFunctionDefinition(next.place, next.function);
      take_over_instantiations();
      sema_->PerformPendingInstantiations();
    }
    for (const Decl* declaration : context.getTranslationUnitDecl()->noload_decls()) {
      gather(*declaration);
    }
    program_.functions = functions_.takeVector();
    std::vector<Finding> findings;
    check_lambdas(program_, findings);
    check_device_code(program_, findings);
    if (!error_.text.empty()) {
      findings.push_back({&rules::unread, error_.text, error_.place, Weight::warning});
    }
    print_json(std::move(findings), program_.origins);
  }

 private:
  struct Instantiation {
    FunctionDecl* function;
    SourceLocation place;
    SourceLocation cause;  ///< The last of the user's lines on the way to it.
  };

  void take_over_instantiations() {
    std::erase_if(sema_->PendingInstantiations, [&](const auto& pending) {
      const auto [declaration, place] = pending;
      auto* function = dyn_cast<FunctionDecl>(declaration);
      if (function != nullptr && involves_own_code(*function, program_.origins)) {
        waiting_.push_back({function, place, program_.origins.is_own(place) ? place : cause_});
      }
      return function != nullptr;
    });
    sema_->UndefinedButUsed.clear();
  }

  void gather(const Decl& declaration) {
    if (declaration.isInvalidDecl() || !program_.origins.is_own(declaration.getLocation())) return;
    const Decl* inner = nullptr;
    if (const auto* pattern = dyn_cast<TemplateDecl>(&declaration))
      inner = pattern->getTemplatedDecl();
    if (const auto* named = dyn_cast<FriendDecl>(&declaration)) inner = named->getFriendDecl();
    if (inner != nullptr) gather(*inner);
    if (const auto* function = dyn_cast<FunctionDecl>(&declaration)) functions_.insert(function);
    const auto* variable = dyn_cast<VarDecl>(&declaration);
    if (variable != nullptr && variable->isFileVarDecl()) program_.globals.push_back(variable);
    if (const auto* scope = dyn_cast<DeclContext>(&declaration)) {
      for (const Decl* member : scope->noload_decls()) gather(*member);
    }
  }

  Program program_;
  const FirstError& error_;
  Sema* sema_ = nullptr;
  llvm::SetVector<const FunctionDecl*, std::vector<const FunctionDecl*>> functions_;
  std::deque<Instantiation> waiting_;
  SourceLocation cause_;
};

/// CUDA takes `[a] KOKKOS_FUNCTION (int i)`. In C++ only another spelling of the mark may stand
/// there.
void respell_marks_after_captures(Preprocessor& preprocessor) {
  preprocessor.setTokenWatcher([&preprocessor, was_bracket = false](const Token& token) mutable {
    if (token.is(tok::r_square) == was_bracket) return;
    was_bracket = !was_bracket;
    const char* spelling = was_bracket ? "DOJO_LAMBDA_MARK" : "DOJO_FUNCTION_MARK";
    if (MacroInfo* mark = preprocessor.getMacroInfo(preprocessor.getIdentifierInfo(spelling))) {
      preprocessor.appendDefMacroDirective(preprocessor.getIdentifierInfo("KOKKOS_IMPL_FUNCTION"),
                                           mark);
    }
  });
}

class Check : public ASTFrontendAction {
 public:
  explicit Check(const FirstError& error) : error_(error) {}

  [[nodiscard]] bool has_run() const { return has_run_; }

 private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance& compiler, StringRef) override {
    auto origins = std::make_unique<Origins>(compiler.getPreprocessor());
    auto gatherer = std::make_unique<Gatherer>(*origins, error_);
    compiler.getPreprocessor().addPPCallbacks(std::move(origins));
    respell_marks_after_captures(compiler.getPreprocessor());
    return gatherer;
  }

  void ExecuteAction() override {
    has_run_ = true;
    ASTFrontendAction::ExecuteAction();
  }

  const FirstError& error_;
  bool has_run_ = false;
};

/// A project may bring a Kokkos of its own, whose headers would not fit the precompiled ones.
bool holds_kokkos(const std::string& folder) {
  return llvm::any_of(std::array{"/Kokkos_Core.hpp", "/Kokkos_DualView.hpp", "/Kokkos_Random.hpp",
                                 "/Kokkos_SIMD.hpp"},
                      [&](const char* header) { return llvm::sys::fs::exists(folder + header); });
}

/// Of a compile command, what decides which text is read.
std::vector<std::string> preprocessor_flags(std::vector<std::string> flags) {
  std::erase(flags, "-Xclang");
  std::vector<std::string> kept;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const StringRef flag = flags[i];
    if (flag.starts_with("-std=") && flag.contains("++2"))
      kept.push_back("-std=c" + flag.substr(flag.find('+')).str());
    if (flag == "-include" && i + 1 < flags.size()) {
      // The driver would pick up the build's precompiled copy of it.
      kept.insert(kept.end(), {"-Xclang", "-include", "-Xclang", flags[++i]});
    }
    for (const StringRef option : {"-I", "-D", "-U", "-isystem", "-iquote", "-idirafter"}) {
      if (!flag.starts_with(option)) continue;
      const bool is_apart = flag == option && i + 1 < flags.size();
      const std::string value = is_apart ? flags[++i] : flag.substr(option.size()).str();
      if (!value.empty() && !holds_kokkos(value)) kept.push_back(option.str() + value);
    }
  }
  return kept;
}

void run(FrontendAction& action, DiagnosticConsumer& errors,
         const std::vector<std::string>& flags) {
  std::vector<const char*> words{
      "clang++",         "-std=c++20",          "-w",
      "-ferror-limit=0", "-fno-spell-checking", "-fno-caret-diagnostics"};
  words.insert(words.end(), std::begin(configured_flags), std::end(configured_flags));
  for (const std::string& flag : flags) words.push_back(flag.c_str());
  CreateInvocationOptions options;
  options.Diags = CompilerInstance::createDiagnostics(new DiagnosticOptions, &errors, false);
  std::shared_ptr<CompilerInvocation> invocation = createInvocation(words, options);
  if (invocation == nullptr) return;
  invocation->getFrontendOpts().DisableFree = true;
  invocation->getFrontendOpts().OutputFile = precompiled_prelude;
  CompilerInstance compiler;
  compiler.setInvocation(std::move(invocation));
  compiler.createDiagnostics(&errors, false);
  compiler.ExecuteAction(action);
}

}  // namespace

bool precompile() {
  GeneratePCHAction action;
  FirstError error;
  run(action, error, {"-fpch-instantiate-templates", "-x", "c++-header", prelude});
  llvm::errs() << error.text;
  return error.text.empty();
}

bool check_file(const std::string& file, const std::vector<std::string>& flags) {
  std::string problem;
  // Another -std, or a macro with another value, rules out the precompiled copy.
  for (const bool is_precompiled : {true, false}) {
    std::vector<std::string> words{"-Xclang", is_precompiled ? "-include-pch" : "-include",
                                   "-Xclang", is_precompiled ? precompiled_prelude : prelude};
    llvm::append_range(words, preprocessor_flags(flags));
    words.insert(words.end(), {"-x", "c++", "--", file});
    FirstError error;
    Check action(error);
    if (llvm::sys::fs::is_regular_file(file)) run(action, error, words);
    if (action.has_run()) return true;
    problem = error.text;
  }
  llvm::errs() << "cannot read " << file << (problem.empty() ? "" : ": ") << problem << "\n";
  return false;
}

}  // namespace dojo::source
