#include "source_check/sides.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>

namespace dojo::source {
namespace {

using namespace clang;

/// CUDA has each of these for double and, also with the suffix f, for float.
constexpr StringRef cuda_maths =
    " abs acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 "
    "exp2"
    " expm1 fabs fdim floor fma fmax fmin fmod frexp hypot ilogb isfinite isinf isnan j0 j1 jn labs"
    " ldexp lgamma llabs llrint llround log log10 log1p log2 logb lrint lround modf nan nearbyint"
    " nextafter pow remainder remquo rint round scalbln scalbn signbit sin sincos sinh sqrt tan "
    "tanh"
    " tgamma trunc y0 y1 yn ";
constexpr StringRef cuda_c_library =
    " printf malloc free alloca memcpy memset clock __assert_fail ";

bool is_listed(StringRef list, StringRef name) { return list.contains((" " + name + " ").str()); }

bool is_provided_by_cuda(const FunctionDecl& function) {
  if (function.isReplaceableGlobalAllocationFunction() ||
      function.isReservedGlobalPlacementOperator()) {
    return true;
  }
  if (const auto* method = dyn_cast<CXXMethodDecl>(&function)) {
    return method->getParent()->isInStdNamespace() &&
           method->getParent()->getName() == "initializer_list";
  }
  if (function.getIdentifier() == nullptr) return false;
  const StringRef name = function.getName();
  if (name.starts_with("__builtin_")) return true;
  if (!function.isExternC() && !function.isInStdNamespace()) return false;
  if (name == "pow" || name == "forward" || (name == "move" && function.getNumParams() == 1)) {
    return true;
  }
  // The overloads for integers and for mixed types are templates, and CUDA has none of them.
  if (function.getPrimaryTemplate() != nullptr) return false;
  if (name == "hypot" && function.getNumParams() == 3) return false;
  return is_listed(cuda_c_library, name) || is_listed(cuda_maths, name) ||
         (name.ends_with("f") && is_listed(cuda_maths, name.drop_back()));
}

/// These have annotations, or other bodies, only in a GPU build.
bool is_in_gpu_aware_header(const FunctionDecl& function, const Origins& origins) {
  const std::string file = origins.line_of(function.getLocation()).file;
  return llvm::any_of(std::initializer_list<StringRef>{"/dojo/sim/", "/desul/", "/experimental/__p",
                                                       "/mdspan/", "/Kokkos_SIMD"},
                      [&](StringRef part) { return StringRef(file).contains(part); });
}

}  // namespace

bool has_mark(const FunctionDecl& function, StringRef mark) {
  for (const FunctionDecl* declaration : function.redecls()) {
    for (const auto* attribute : declaration->specific_attrs<AnnotateAttr>()) {
      if (attribute->getAnnotation() == mark) return true;
    }
  }
  const FunctionDecl* pattern = function.getInstantiatedFromMemberFunction();
  if (const auto* primary = function.getPrimaryTemplate()) pattern = primary->getTemplatedDecl();
  return pattern != nullptr && has_mark(*pattern, mark);
}

bool is_device_scope(const DeclContext* scope) {
  const auto* function = dyn_cast<FunctionDecl>(scope);
  if (function == nullptr) return false;
  return has_mark(*function) ||
         (isLambdaCallOperator(scope) && is_device_scope(scope->getParent()->getParent()));
}

bool is_generated(const FunctionDecl& function) {
  return !isLambdaCallOperator(&function) &&
         (function.isImplicit() || function.getFirstDecl()->isDefaulted() ||
          function.isTrivial()) &&
         function.getBuiltinID() == 0 && !function.isReplaceableGlobalAllocationFunction();
}

bool has_integer_overloads(const FunctionDecl& function) {
  const std::string name = function.getNameAsString();
  return (function.isInStdNamespace() || function.isExternC()) && is_listed(cuda_maths, name) &&
         !is_listed(" abs pow exp10 j0 j1 jn y0 y1 yn sincos modf ", name);
}

bool exists_on_device(const FunctionDecl& function, const Origins& origins) {
  if (is_device_scope(&function) || is_generated(function) || function.isConsteval()) return true;
  if (isLambdaCallOperator(&function)) {
    const auto* outer = dyn_cast<FunctionDecl>(function.getParent()->getParent());
    if (outer != nullptr && exists_on_device(*outer, origins)) return true;
    return function.getBody() != nullptr &&
           origins.may_be_annotated(function.getBody()->getBeginLoc());
  }
  if (function.isConstexpr() && origins.is_given("KOKKOS_ENABLE_CUDA_CONSTEXPR")) return true;
  for (const FunctionDecl* declaration : function.redecls()) {
    if (origins.may_be_annotated(declaration->getLocation())) return true;
  }
  if (function.getBuiltinID() == 0 && origins.is_own(function.getLocation())) {
    return origins.varies_with_gpu(function.getLocation());
  }
  return is_provided_by_cuda(function) || is_in_gpu_aware_header(function, origins);
}

bool involves_own_code(const FunctionDecl& function, const Origins& origins) {
  const auto is_own = [&](const Decl& one) { return origins.is_own(one.getLocation()); };
  return is_own(function) || find_type_in_arguments(function, is_own) != nullptr;
}

}  // namespace dojo::source
