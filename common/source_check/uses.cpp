#include "source_check/uses.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/ExprConcepts.h>
#include <clang/AST/StmtCXX.h>
#include <llvm/Support/SaveAndRestore.h>

#include "source_check/sides.hpp"

namespace dojo::source {
namespace {

using namespace clang;

bool is_named(const FunctionDecl* function, StringRef name) {
  return function != nullptr && function->getIdentifier() != nullptr && function->getName() == name;
}

/// Whether @p condition is the one that SimGpu's `KOKKOS_IF_ON_HOST` writes.
bool chooses_the_host(const Stmt* condition) {
  if (condition == nullptr) return false;
  const auto* call = dyn_cast<CallExpr>(condition);
  return (call != nullptr && is_named(call->getDirectCallee(), "enters_host_branch")) ||
         llvm::any_of(condition->children(), chooses_the_host);
}

bool has_known_value(const VarDecl& variable) {
  const VarDecl* definition = nullptr;
  const Expr* value = variable.getAnyInitializer(definition);
  return value != nullptr && !value->isValueDependent() && definition->evaluateValue() != nullptr;
}

bool is_constant(const VarDecl& variable) {
  const QualType type = variable.getType().getNonReferenceType();
  if (type->isPointerType() && !variable.isConstexpr()) return false;
  return type.isConstant(variable.getASTContext()) && has_known_value(variable);
}

bool is_long_double(QualType type) {
  return !type.isNull() && type->isSpecificBuiltinType(BuiltinType::LongDouble);
}

/// Whether nvcc, which always includes `<math.h>`, takes a template for this call of the C library.
bool takes_maths_template(const CallExpr& call, const FunctionDecl& callee) {
  if (!callee.isExternC() || !has_integer_overloads(callee)) return false;
  unsigned numbers = 0;
  unsigned floats = 0;
  for (const Expr* argument : call.arguments()) {
    if (!argument->getType()->isSpecificBuiltinType(BuiltinType::Double)) continue;
    const QualType given = argument->IgnoreImpCasts()->getType();
    if (given->isIntegerType()) return true;
    ++numbers;
    if (given->isSpecificBuiltinType(BuiltinType::Float)) ++floats;
  }
  return floats != 0 && floats != numbers;
}

class Reader {
 public:
  explicit Reader(const ASTContext& context) : context_(context) {}

  Uses take() { return std::move(uses_); }

  /// @p by_value says that only the value of @p code is wanted, and not its address.
  void read(const Stmt* code, bool by_value = false) {
    if (code == nullptr || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, RequiresExpr>(code))
      return;
    const auto* expression = dyn_cast<Expr>(code);
    if (expression != nullptr && expression->isInstantiationDependent()) return;
    const llvm::SaveAndRestore folding(is_folded_, is_folded_ || is_worked_out(expression));
    if (expression != nullptr ? read_expression(*expression, by_value) : read_statement(*code))
      return;
    for (const Stmt* child : code->children()) read(child);
  }

  void read_members(const FunctionDecl& function) {
    if (const auto* constructor = dyn_cast<CXXConstructorDecl>(&function)) {
      for (const CXXCtorInitializer* member : constructor->inits()) {
        const llvm::SaveAndRestore unseen(is_unseen_, !member->isWritten());
        read(member->getInit());
      }
    } else if (const auto* destructor = dyn_cast<CXXDestructorDecl>(&function)) {
      const llvm::SaveAndRestore unseen(is_unseen_, true);
      const CXXRecordDecl& record = *destructor->getParent();
      if (record.isUnion()) return;
      for (const FieldDecl* field : record.fields())
        destroy(field->getType(), function.getLocation());
      for (const auto& base : record.bases()) destroy(base.getType(), function.getLocation());
    }
  }

 private:
  void call(const FunctionDecl* callee, SourceLocation place) {
    if (callee == nullptr) return;
    const auto kind = is_unseen_ ? Call::Kind::unseen : Call::Kind::written;
    uses_.calls.push_back({callee, place, is_folded_ ? Call::Kind::folded : kind});
  }

  void name(const FunctionDecl* function, SourceLocation place) {
    uses_.calls.push_back({function, place, Call::Kind::named});
  }

  void breach(const Rule& rule, SourceLocation place, std::string name = "") {
    const Weight weight = rule.topic == "sycl" ? Weight::sycl : Weight::breaks;
    if (is_folded_ && !is_refused_unused(rule)) return;
    uses_.breaches.push_back({&rule, std::move(name), place, weight});
  }

  void destroy(QualType type, SourceLocation place) {
    const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    if (record != nullptr && record->hasDefinition() && !record->hasTrivialDestructor()) {
      call(record->getDestructor(), place);
    }
  }

  /// nvcc replaces a call by its result wherever it can, as in `std::numeric_limits<T>::max()`.
  bool is_worked_out(const Expr* code) const {
    if (code == nullptr) return false;
    if (isa<ConstantExpr>(code)) return true;
    if (const auto* cast = dyn_cast<CastExpr>(code)) {
      return is_long_double(cast->getSubExpr()->getType()) && code->isEvaluatable(context_);
    }
    const FunctionDecl* callee = nullptr;
    if (const auto* call = dyn_cast<CallExpr>(code)) callee = call->getDirectCallee();
    if (const auto* made = dyn_cast<CXXConstructExpr>(code)) callee = made->getConstructor();
    if (callee == nullptr || !callee->isConstexpr() || is_named(callee, "is_constant_evaluated") ||
        has_integer_overloads(*callee)) {
      return false;
    }
    Expr::EvalResult result;
    return code->EvaluateAsRValue(result, context_, true) && !result.HasSideEffects;
  }

  void read_variable(const VarDecl& variable) {
    const SourceLocation place = variable.getLocation();
    if (variable.getType()->isVariableArrayType()) {
      breach(rules::variable_length, place, name_of(variable));
    }
    const bool folds = variable.isConstexpr() || is_constant(variable) ||
                       (variable.isStaticLocal() && has_known_value(variable));
    if (variable.getTLSKind() != VarDecl::TLS_None) {
      breach(rules::thread_variable, place, name_of(variable));
    } else if (variable.isStaticLocal() && variable.hasInit() && !folds) {
      const auto* made = dyn_cast<CXXConstructExpr>(variable.getInit());
      if (made == nullptr || !made->getConstructor()->isTrivial()) {
        breach(rules::dynamic_static, place, name_of(variable));
      }
    }
    const llvm::SaveAndRestore folding(is_folded_, is_folded_ || folds);
    if (is_long_double(variable.getType())) breach(rules::long_double, place);
    read(variable.getInit());
    destroy(variable.getType(), place);
    if (const auto* parts = dyn_cast<DecompositionDecl>(&variable)) {
      for (const BindingDecl* part : parts->bindings()) {
        if (const VarDecl* holder = part->getHoldingVar()) read(holder->getInit());
      }
    }
  }

  void read_branches(const IfStmt& choice) {
    if (chooses_the_host(choice.getCond())) return;
    read(choice.getInit());
    read(choice.getConditionVariableDeclStmt());
    read(choice.getCond());
    bool taken = false;
    const Expr* condition = choice.getCond();
    const bool is_known = condition != nullptr && !condition->isValueDependent() &&
                          condition->EvaluateAsBooleanCondition(taken, context_);
    for (const Stmt* branch : {choice.getThen(), choice.getElse()}) {
      const bool is_dead = is_known && taken != (branch == choice.getThen());
      if (is_dead && choice.isConstexpr()) continue;
      const llvm::SaveAndRestore folding(is_folded_, is_folded_ || is_dead);
      read(branch);
    }
  }

  /// Returns whether it has read the children too.
  bool read_statement(const Stmt& code) {
    if (const auto* choice = dyn_cast<IfStmt>(&code)) {
      read_branches(*choice);
      return true;
    }
    if (const auto* declarations = dyn_cast<DeclStmt>(&code)) {
      for (const Decl* declaration : declarations->decls()) {
        if (const auto* variable = dyn_cast<VarDecl>(declaration)) read_variable(*variable);
      }
      return true;
    }
    if (isa<CXXTryStmt>(code)) breach(rules::exceptions, code.getBeginLoc(), "try");
    return false;
  }

  void read_name(const ValueDecl& named, SourceLocation place, bool by_value) {
    if (const auto* function = dyn_cast<FunctionDecl>(&named)) name(function, place);
    const auto* variable = dyn_cast<VarDecl>(&named);
    if (variable == nullptr || !variable->hasGlobalStorage() || variable->isImplicit()) return;
    if (variable->isStaticLocal() && is_device_scope(variable->getDeclContext())) return;
    if (!is_constant(*variable)) {
      breach(rules::host_variable, place, name_of(*variable));
    } else if (!by_value) {
      breach(rules::host_constant, place, name_of(*variable));
    }
  }

  void read_call(const CallExpr& code) {
    const FunctionDecl* callee = code.getDirectCallee();
    const SourceLocation place = code.getExprLoc();
    if (callee == nullptr && !isa<CXXPseudoDestructorExpr>(code.getCallee()->IgnoreParens())) {
      breach(rules::pointer_call, place);
    }
    const auto* member = dyn_cast<MemberExpr>(code.getCallee()->IgnoreParenImpCasts());
    const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
    if (method != nullptr && method->isVirtual() &&
        (member == nullptr || !member->hasQualifier())) {
      const Expr* object = member != nullptr ? member->getBase() : code.getArg(0);
      const CXXMethodDecl* known = method->getDevirtualizedMethod(object, false);
      if (known == nullptr) breach(rules::virtual_call, place, name_of(*method));
    }
    if (is_named(callee, "printf") && callee->isExternC()) breach(rules::plain_printf, place);
    if (is_named(callee, "abs") && callee->isExternC() && code.getNumArgs() == 1 &&
        code.getArg(0)->IgnoreImpCasts()->getType()->isFloatingType()) {
      breach(rules::integer_abs, place);
    }
    if (callee != nullptr && takes_maths_template(code, *callee)) {
      breach(rules::integer_maths, place, name_of(*callee));
    }
    call(callee, place);
    if (callee == nullptr || member != nullptr) read(code.getCallee());
    const bool copies = callee != nullptr && callee->isTrivial();
    for (const Expr* argument : code.arguments()) read(argument, copies);
  }

  /// Handles what passes on the wish for a value alone, and returns whether @p code is such.
  bool read_value(const Expr& code, bool by_value) {
    if (const auto* inner = dyn_cast<ParenExpr>(&code)) {
      read(inner->getSubExpr(), by_value);
    } else if (const auto* cast = dyn_cast<CastExpr>(&code)) {
      const CastKind kind = cast->getCastKind();
      const bool keeps =
          kind == CK_NoOp || kind == CK_DerivedToBase || kind == CK_UncheckedDerivedToBase;
      read(cast->getSubExpr(),
           kind == CK_LValueToRValue || kind == CK_ToVoid || (keeps && by_value));
    } else if (const auto* choice = dyn_cast<ConditionalOperator>(&code)) {
      read(choice->getCond());
      read(choice->getTrueExpr(), by_value);
      read(choice->getFalseExpr(), by_value);
    } else if (const auto* variable = dyn_cast<DeclRefExpr>(&code)) {
      read_name(*variable->getDecl(), code.getExprLoc(), by_value);
    } else if (const auto* member = dyn_cast<MemberExpr>(&code)) {
      const ValueDecl* named = member->getMemberDecl();
      if (isa<VarDecl>(named)) read_name(*named, code.getExprLoc(), by_value);
      const auto* method = dyn_cast<CXXMethodDecl>(named);
      const bool needs_no_object =
          isa<VarDecl, EnumConstantDecl>(named) || (method != nullptr && method->isStatic());
      read(member->getBase(), by_value || needs_no_object);
    } else {
      return false;
    }
    return true;
  }

  /// Returns whether it has read the children too.
  bool read_expression(const Expr& code, bool by_value) {
    const SourceLocation place = code.getExprLoc();
    if (isa<BinaryOperator, CallExpr>(code) && is_long_double(code.getType())) {
      breach(rules::long_double, place);
    }
    if (isa<CXXThrowExpr>(code)) {
      breach(rules::exceptions, place, "throw");
      return true;
    }
    if (isa<CXXTypeidExpr>(code)) breach(rules::type_information, place, "typeid");
    if (isa<CXXDynamicCastExpr>(code)) breach(rules::type_information, place, "dynamic_cast");
    if (read_value(code, by_value)) return true;

    if (const auto* called = dyn_cast<CallExpr>(&code)) {
      read_call(*called);
    } else if (const auto* made = dyn_cast<CXXConstructExpr>(&code)) {
      call(made->getConstructor(), place);
      for (const Expr* argument : made->arguments())
        read(argument, made->getConstructor()->isTrivial());
    } else if (const auto* lambda = dyn_cast<LambdaExpr>(&code)) {
      name(lambda->getCallOperator(), place);
      for (const Expr* captured : lambda->capture_inits()) read(captured);
    } else if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(&code)) {
      read(argument->getExpr());
    } else if (const auto* member = dyn_cast<CXXDefaultInitExpr>(&code)) {
      read(member->getExpr());
    } else {
      read_unwritten_calls(code);
      return false;
    }
    return true;
  }

  void read_unwritten_calls(const Expr& code) {
    const SourceLocation place = code.getExprLoc();
    if (const auto* temporary = dyn_cast<CXXBindTemporaryExpr>(&code)) {
      call(temporary->getTemporary()->getDestructor(), place);
    } else if (const auto* inherited = dyn_cast<CXXInheritedCtorInitExpr>(&code)) {
      call(inherited->getConstructor(), place);
    } else if (const auto* allocation = dyn_cast<CXXNewExpr>(&code)) {
      call(allocation->getOperatorNew(), place);
    } else if (const auto* deletion = dyn_cast<CXXDeleteExpr>(&code)) {
      destroy(deletion->getDestroyedType(), place);
    } else if (const auto* list = dyn_cast<InitListExpr>(&code)) {
      read(list->getArrayFiller());
    }
  }

  const ASTContext& context_;
  Uses uses_;
  bool is_folded_ = false;
  bool is_unseen_ = false;
};

}  // namespace

bool is_refused_unused(const Rule& rule) {
  return &rule == &rules::exceptions || &rule == &rules::type_information ||
         &rule == &rules::variable_length || &rule == &rules::thread_variable;
}

Uses uses_of(const FunctionDecl& function) {
  Reader reader(function.getASTContext());
  reader.read_members(function);
  reader.read(function.getBody());
  return reader.take();
}

Uses uses_of(const VarDecl& variable) {
  Reader reader(variable.getASTContext());
  reader.read(variable.getInit());
  return reader.take();
}

}  // namespace dojo::source
