// nvcc's rules for what it calls extended lambdas. It has to name each one from outside its
// function, through that function's address and template arguments, which explains most of them.
#include <clang/AST/ASTContext.h>
#include <clang/AST/ASTLambda.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

#include "source_check/program.hpp"
#include "source_check/sides.hpp"

namespace dojo::source {
namespace {

using namespace clang;

const CXXRecordDecl* as_closure(const Decl& type) {
  const auto* record = dyn_cast<CXXRecordDecl>(&type);
  return record != nullptr && record->isLambda() ? record : nullptr;
}

bool is_restricted(const Decl& member) {
  return member.getAccess() == AS_private || member.getAccess() == AS_protected;
}

/// Whether code outside all functions and classes cannot name @p type.
bool is_hidden(const TagDecl& type, const Origins& origins) {
  if (!origins.is_own(type.getLocation()) || origins.varies_with_gpu(type.getLocation()))
    return false;
  if (const CXXRecordDecl* closure = as_closure(type)) {
    const CXXMethodDecl& body = *closure->getLambdaCallOperator();
    if (has_mark(body)) return false;
    if (body.getBody() != nullptr && origins.may_be_annotated(body.getBody()->getBeginLoc()))
      return false;
  }
  if (type.getParentFunctionOrMethod() != nullptr) return true;
  const auto* specialisation = dyn_cast<ClassTemplateSpecializationDecl>(&type);
  if (specialisation != nullptr ? is_restricted(*specialisation->getSpecializedTemplate())
                                : is_restricted(type)) {
    return true;
  }
  const auto* outer = dyn_cast<TagDecl>(type.getDeclContext());
  return outer != nullptr && is_hidden(*outer, origins);
}

class LambdaCheck {
 public:
  LambdaCheck(const CXXMethodDecl& body, const Origins& origins, std::vector<Finding>& findings)
      : body_(body), closure_(*body.getParent()), origins_(origins), findings_(findings) {}

  void check() {
    const FunctionDecl* function = enclosing_function();
    if (function == nullptr) return;
    check_function(*function);
    check_template_parameters(*function);
    const TagDecl* of_class = find_type_in_arguments(*function->getDeclContext(), hides());
    check_hidden(of_class != nullptr ? rules::hidden_class_argument : rules::hidden_argument,
                 find_type_in_arguments(*function, hides()));
    if (closure_.isGenericLambda()) report(rules::generic_lambda);
    if (body_.isConstexprSpecified() && says_constexpr()) report(rules::constexpr_lambda);
    for (const ParmVarDecl* parameter : body_.parameters()) {
      check_hidden(rules::hidden_signature, find_type(parameter->getType(), hides()));
    }
    check_hidden(rules::hidden_signature, find_type(body_.getReturnType(), hides()));
    check_captures();
  }

 private:
  std::function<bool(const TagDecl&)> hides() const {
    return [this](const TagDecl& type) { return is_hidden(type, origins_); };
  }

  void report(const Rule& rule, std::string name = "", SourceLocation place = {}) {
    findings_.push_back({&rule, std::move(name), place.isValid() ? place : closure_.getLocation()});
  }

  void check_hidden(const Rule& rule, const TagDecl* type) {
    if (type == nullptr) return;
    report(rule, name_of(*type));
    findings_.back().steps = {{"the KOKKOS_LAMBDA stands", closure_.getLocation()},
                              {name_of(*type) + " is defined", type->getLocation()}};
  }

  /// Clang makes every lambda constexpr that can be, so only the tokens tell.
  bool says_constexpr() const {
    const FunctionTypeLoc type = body_.getFunctionTypeLoc();
    return type && origins_.has_word("constexpr", type.getRParenLoc());
  }

  /// The function around all enclosing lambdas. Without one, nvcc sets no rules.
  const FunctionDecl* enclosing_function() {
    const DeclContext* scope = closure_.getDeclContext();
    const bool is_nested = isLambdaCallOperator(scope);
    for (; isLambdaCallOperator(scope); scope = scope->getParent()->getParent()) {
      const auto& outer = *cast<CXXMethodDecl>(scope);
      if (has_mark(outer) || outer.getParent()->isGenericLambda()) {
        report(has_mark(outer) ? rules::in_kernel_lambda : rules::in_generic_lambda);
        return nullptr;
      }
    }
    const auto* function = dyn_cast<FunctionDecl>(scope);
    if (function == nullptr && is_nested) report(rules::outside_function);
    return function;
  }

  void check_function(const FunctionDecl& function) {
    const std::string name = function.getNameAsString();
    if (isa<CXXConstructorDecl, CXXDestructorDecl>(function)) {
      report(rules::in_constructor, name.substr(0, name.find('<')));
    } else if (is_restricted(function)) {
      report(rules::in_private_method, name);
    }
    if (function.getDeclaredReturnType()->getContainedAutoType() != nullptr) {
      report(rules::in_auto_function, name);
    }
    if (llvm::all_of(function.redecls(),
                     [](const Decl* one) { return one->getFriendObjectKind(); })) {
      report(rules::in_hidden_friend, name);
    }
    if (function.getParentFunctionOrMethod() != nullptr) report(rules::in_local_class, name);
    for (const auto* record = dyn_cast<CXXRecordDecl>(function.getDeclContext()); record != nullptr;
         record = dyn_cast<CXXRecordDecl>(record->getDeclContext())) {
      if (!record->hasNameForLinkage()) report(rules::in_unnamed_class, name);
      if (is_restricted(*record)) report(rules::in_private_class, record->getNameAsString());
    }
  }

  void check_template_parameters(const FunctionDecl& function) {
    const FunctionTemplateDecl* pattern = function.getDescribedFunctionTemplate();
    if (pattern == nullptr) return;
    const ArrayRef<NamedDecl*> parameters = pattern->getTemplateParameters()->asArray();
    for (const NamedDecl* parameter : parameters) {
      if (parameter->isImplicit()) {
        report(rules::auto_parameter, name_of(function));
      } else if (parameter->getIdentifier() == nullptr) {
        report(rules::unnamed_parameter, name_of(function));
      } else if (parameter->isParameterPack() && parameter != parameters.back()) {
        report(rules::misplaced_pack, name_of(function));
      }
    }
  }

  void check_captures() {
    if (closure_.getLambdaCaptureDefault() == LCD_ByRef) report(rules::reference_capture);
    for (const LambdaCapture& capture : closure_.captures()) {
      if (!capture.capturesVariable()) continue;
      const ValueDecl& variable = *capture.getCapturedVar();
      if (capture.isExplicit()) captured_.insert(&variable);
      if (capture.getCaptureKind() == LCK_ByRef) report(rules::reference_capture);
      if (variable.isInitCapture()) report(rules::init_capture, name_of(variable));
      int rank = 0;
      for (const ArrayType* array =
               variable.getType().getNonReferenceType()->getAsArrayTypeUnsafe();
           array != nullptr; array = array->getElementType()->getAsArrayTypeUnsafe()) {
        ++rank;
      }
      if (rank > 7) report(rules::deep_array_capture, name_of(variable));
      check_hidden(rules::hidden_capture, find_type(variable.getType(), hides()));
    }
    // nvcc reads a template's text, with the branches that an instance drops.
    if (!body_.isTemplateInstantiation()) check_first_uses(body_.getBody(), false);
  }

  void check_first_uses(const Stmt* code, bool is_in_if_constexpr) {
    if (code == nullptr || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(code)) return;
    if (const auto* use = dyn_cast<DeclRefExpr>(code)) {
      const auto* variable = dyn_cast<VarDecl>(use->getDecl());
      if (variable == nullptr || !variable->hasLocalStorage() ||
          body_.Encloses(variable->getDeclContext()) || !captured_.insert(variable).second) {
        return;
      }
      if (variable->isParameterPack())
        report(rules::pack_capture, name_of(*variable), use->getLocation());
      if (is_in_if_constexpr) {
        report(rules::capture_in_if_constexpr, name_of(*variable), use->getLocation());
      }
    } else if (const auto* inner = dyn_cast<LambdaExpr>(code)) {
      for (const LambdaCapture& capture : inner->explicit_captures()) {
        if (capture.capturesVariable()) captured_.insert(capture.getCapturedVar());
      }
      check_first_uses(inner->getBody(), is_in_if_constexpr);
    } else {
      const auto* choice = dyn_cast<IfStmt>(code);
      for (const Stmt* child : code->children()) {
        check_first_uses(child, is_in_if_constexpr || (choice != nullptr && choice->isConstexpr()));
      }
    }
  }

  const CXXMethodDecl& body_;
  const CXXRecordDecl& closure_;
  const Origins& origins_;
  std::vector<Finding>& findings_;
  llvm::SmallPtrSet<const ValueDecl*, 16> captured_;
};

/// The functor and the policy become template arguments of a `__global__` function.
void check_launch(const Entry& entry, const Origins& origins, std::vector<Finding>& findings) {
  const TagDecl* type = find_type_in_arguments(*entry.function, [&](const TagDecl& one) {
    const CXXRecordDecl* closure = as_closure(one);
    if (closure == nullptr) return is_hidden(one, origins);
    return origins.is_own(one.getLocation()) &&
           !exists_on_device(*closure->getLambdaCallOperator(), origins);
  });
  if (type == nullptr) return;
  const bool is_lambda = as_closure(*type) != nullptr;
  Finding finding{is_lambda ? &rules::plain_lambda : &rules::hidden_functor, name_of(*type),
                  type->getLocation()};
  if (entry.launch.isValid()) finding.steps.push_back({"the kernel is launched", entry.launch});
  finding.steps.push_back(
      {(is_lambda ? "the lambda" : finding.name) + " is defined", finding.place});
  findings.push_back(std::move(finding));
}

}  // namespace

void check_lambdas(const Program& program, std::vector<Finding>& findings) {
  for (const FunctionDecl* function : program.functions) {
    if (isLambdaCallOperator(function) && has_mark(*function)) {
      LambdaCheck(*cast<CXXMethodDecl>(function), program.origins, findings).check();
    }
  }
  for (const Entry& entry : program.entries) check_launch(entry, program.origins, findings);
}

}  // namespace dojo::source
