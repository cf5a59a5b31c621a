// Follows the calls from each kernel, and judges all that nvcc would compile for the device.
#include <clang/AST/ASTContext.h>
#include <clang/AST/ASTLambda.h>

#include <map>

#include "source_check/program.hpp"
#include "source_check/sides.hpp"
#include "source_check/uses.hpp"

namespace dojo::source {
namespace {

using namespace clang;

/// A function, and the shortest way to it.
struct Visit {
  const FunctionDecl* function = nullptr;
  int caller = -1;       ///< Its index among the visits.
  SourceLocation place;  ///< Of the call; for the first of a chain, of the launch if there is one.
};

/// A breadth-first walk over the call graph.
struct Walk {
  std::vector<Visit> visits;
  llvm::DenseSet<const FunctionDecl*> seen;

  void add(const FunctionDecl& function, int caller, SourceLocation place) {
    const FunctionDecl* definition = function.getDefinition();
    if (definition == nullptr || definition->isDependentContext() || definition->isInvalidDecl())
      return;
    if (seen.insert(definition).second) visits.push_back({definition, caller, place});
  }
};

class DeviceCode {
 public:
  DeviceCode(const Program& program, std::vector<Finding>& findings)
      : program_(program), origins_(program.origins), findings_(findings) {}

  void check() {
    for (const Entry& entry : program_.entries) device_.add(*entry.function, -1, entry.launch);
    follow_device_calls();
    find_recursion();
    is_in_kernel_ = false;
    for (const Visit& visit : emitted().visits) {
      if (is_own(*visit.function) && has_mark(*visit.function))
        device_.add(*visit.function, -1, {});
    }
    follow_device_calls();
    for (const FunctionDecl* function : program_.functions) {
      check_override(*function);
      check_unused(*function);
    }
  }

 private:
  bool is_own(const FunctionDecl& function) const {
    return origins_.is_own(function.getLocation());
  }

  const Uses& uses(const FunctionDecl& function) {
    const auto [known, is_new] = uses_.try_emplace(&function);
    if (is_new) known->second = uses_of(function);
    return known->second;
  }

  /// nvcc compiles an annotated function for the device as soon as the host's side needs it.
  Walk emitted() {
    Walk walk;
    const auto follow = [&](const Uses& used) {
      for (const Call& call : used.calls) {
        if (call.kind != Call::Kind::folded && involves_own_code(*call.callee, origins_)) {
          walk.add(*call.callee, -1, {});
        }
      }
    };
    for (const FunctionDecl* function : program_.functions) {
      if (function->isDependentContext() || !function->doesThisDeclarationHaveABody()) continue;
      const GVALinkage linkage = function->getASTContext().GetGVALinkageForFunction(function);
      const auto* method = dyn_cast<CXXMethodDecl>(function);
      if (!isDiscardableGVALinkage(linkage) ||
          (method != nullptr && method->isVirtual() && method->isUsed())) {
        walk.add(*function, -1, {});
      }
    }
    for (const VarDecl* variable : program_.globals) follow(uses_of(*variable));
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (std::size_t i = 0; i < walk.visits.size(); ++i) follow(uses(*walk.visits[i].function));
    return walk;
  }

  void follow_device_calls() {
    for (; current_ < std::ssize(device_.visits); ++current_) {
      const FunctionDecl& function = *device_.visits[current_].function;
      for (const Call& call : uses(function).calls) {
        if (call.kind != Call::Kind::named) judge(function, call);
      }
      if (!is_own(function)) continue;
      for (Finding finding : uses(function).breaches) {
        if (!is_in_kernel_ && finding.weight == Weight::sycl) continue;
        if (finding.rule == &rules::integer_maths &&
            origins_.is_given("KOKKOS_ENABLE_CUDA_CONSTEXPR"))
          continue;
        const bool harms_only_kernels = finding.rule == &rules::integer_abs ||
                                        finding.rule == &rules::integer_maths ||
                                        finding.rule == &rules::long_double;
        if (!is_in_kernel_ && harms_only_kernels) finding.weight = Weight::warning;
        report(std::move(finding), "this happens");
      }
    }
  }

  void judge(const FunctionDecl& caller, const Call& call) {
    const FunctionDecl& callee = *call.callee;
    if (origins_.varies_with_gpu(call.place)) return;
    if (!exists_on_device(callee, origins_)) {
      if (is_own(caller) || is_own(callee)) report_host_call(caller, call);
    } else if (call.kind != Call::Kind::folded && involves_own_code(callee, origins_)) {
      device_.add(callee, current_, call.place);
      add_overriders(callee, call.place);
      if (is_in_kernel_ && is_defined_elsewhere(callee)) {
        // Kokkos's own examples of virtual functions are split so, and ask for relocatable code.
        const auto* method = dyn_cast<CXXMethodDecl>(&callee);
        const bool is_polymorphic = method != nullptr && method->getParent()->isPolymorphic();
        report({&rules::function_elsewhere, name_of(callee), call.place,
                is_polymorphic ? Weight::warning : Weight::breaks},
               "it is called");
      }
    }
  }

  void add_overriders(const FunctionDecl& callee, SourceLocation place) {
    const auto* method = dyn_cast<CXXMethodDecl>(&callee);
    if (method == nullptr || !method->isVirtual()) return;
    for (const FunctionDecl* function : program_.functions) {
      const auto* other = dyn_cast<CXXMethodDecl>(function);
      if (other == nullptr || !other->isUsed() || !has_mark(*other)) continue;
      if (llvm::is_contained(other->overridden_methods(), method->getCanonicalDecl())) {
        device_.add(*other, current_, place);
        add_overriders(*other, place);
      }
    }
  }

  bool is_defined_elsewhere(const FunctionDecl& function) const {
    const auto* method = dyn_cast<CXXMethodDecl>(&function);
    return is_own(function) && has_mark(function) && !function.isDefined() &&
           !function.isTemplateInstantiation() && !has_mark(function, "dojo_relocatable") &&
           (method == nullptr || !method->isVirtual()) &&
           !origins_.is_given("KOKKOS_ENABLE_CUDA_RELOCATABLE_DEVICE_CODE");
  }

  void report_host_call(const FunctionDecl& caller, const Call& call) {
    const FunctionDecl& callee = *call.callee;
    const bool is_own_callee = is_own(callee) && callee.getBuiltinID() == 0;
    // nvcc warns of every such call. Harm is done only if a kernel on the device comes to make it.
    const bool is_made = is_in_kernel_ && call.kind != Call::Kind::folded;
    Finding finding{nullptr, name_of(callee), call.place,
                    is_made ? Weight::breaks : Weight::warning};
    if (has_integer_overloads(callee) && callee.isConstexpr() &&
        callee.getPrimaryTemplate() != nullptr && callee.getNumParams() > 0 &&
        callee.getParamDecl(0)->getType()->isArithmeticType()) {
      finding.rule = &rules::integer_maths;
    } else if (!is_own_callee) {
      finding.rule =
          callee.isConstexpr() ? &rules::library_constexpr_function : &rules::library_host_function;
    } else if (callee.isConstexpr() && !isLambdaCallOperator(&callee)) {
      finding.rule = &rules::own_constexpr_function;
    } else {
      finding.rule = &rules::own_host_function;
    }
    const bool is_body =
        llvm::none_of(chain(), [&](const Visit* visit) { return is_own(*visit->function); });
    if (is_body && callee.getOverloadedOperator() == OO_Call) {
      if (isLambdaCallOperator(&callee)) return;  // The launch's types tell of it.
      finding.rule = &rules::plain_functor;
    }
    if (!is_own(caller)) finding.place = callee.getLocation();
    const std::string name = finding.name;
    report(std::move(finding), is_own(caller) ? name + " is called" : "");
    if (is_own_callee)
      findings_.back().steps.push_back({name + " is declared", callee.getLocation()});
  }

  std::vector<const Visit*> chain() const {
    std::vector<const Visit*> visits;
    for (int at = current_; at >= 0; at = device_.visits[at].caller) {
      visits.insert(visits.begin(), &device_.visits[at]);
    }
    return visits;
  }

  void report(Finding finding, const std::string& last_words) {
    for (const Visit* visit : chain()) {
      const std::string name = name_of(*visit->function);
      if (visit->caller < 0 && !is_in_kernel_) {
        finding.steps.push_back(
            {name + " is marked for the device", visit->function->getLocation()});
      } else if (origins_.is_own(visit->place)) {
        finding.steps.push_back(
            {visit->caller < 0 ? "the kernel is launched" : name + " is called", visit->place});
      }
    }
    if (!last_words.empty()) finding.steps.push_back({last_words, finding.place});
    findings_.push_back(std::move(finding));
  }

  /// A depth-first search for a call of a function that has not yet returned.
  void find_recursion() {
    const int end = current_;
    llvm::DenseMap<const FunctionDecl*, int> index;
    for (int i = 0; i < end; ++i) index[device_.visits[i].function] = i;
    enum State : char { unvisited, running, finished };
    std::vector<State> states(end, unvisited);
    const auto search = [&](const auto& self, int at) -> void {
      states[at] = running;
      for (const Call& call : uses(*device_.visits[at].function).calls) {
        const auto callee = index.find(call.callee->getDefinition());
        if (call.kind != Call::Kind::written || callee == index.end()) continue;
        if (states[callee->second] == unvisited) self(self, callee->second);
        const auto* method = dyn_cast<CXXMethodDecl>(call.callee);
        if (states[callee->second] == running && origins_.is_own(call.place) &&
            (method == nullptr || !method->isVirtual())) {
          current_ = at;
          report({&rules::recursion, name_of(*call.callee), call.place, Weight::sycl},
                 "it is called again");
        }
      }
      states[at] = finished;
    };
    for (int i = 0; i < end; ++i) {
      if (states[i] == unvisited) search(search, i);
    }
    current_ = end;
  }

  void check_unused(const FunctionDecl& function) {
    if (!is_device_scope(&function) || function.isDependentContext() ||
        !function.doesThisDeclarationHaveABody() || device_.seen.contains(&function)) {
      return;
    }
    for (Finding finding : uses(function).breaches) {
      if (finding.rule == &rules::host_variable) finding.weight = Weight::warning;
      if (finding.weight == Weight::warning || is_refused_unused(*finding.rule)) {
        findings_.push_back(std::move(finding));
      }
    }
  }

  void check_override(const FunctionDecl& function) {
    const auto* method = dyn_cast<CXXMethodDecl>(&function);
    if (method == nullptr || method != method->getFirstDecl() || method->isImplicit()) return;
    for (const CXXMethodDecl* base : method->overridden_methods()) {
      if (base->isImplicit() || has_mark(*base) == has_mark(*method)) continue;
      const CXXMethodDecl& plain = has_mark(*base) ? *method : *base;
      if (origins_.may_be_annotated(plain.getLocation()) || method->isDefaulted()) continue;
      findings_.push_back({&rules::override_annotation, name_of(*method), method->getLocation()});
    }
  }

  const Program& program_;
  const Origins& origins_;
  std::vector<Finding>& findings_;
  std::map<const FunctionDecl*, Uses> uses_;
  Walk device_;
  int current_ = 0;
  bool is_in_kernel_ = true;
};

}  // namespace

void check_device_code(const Program& program, std::vector<Finding>& findings) {
  DeviceCode(program, findings).check();
}

}  // namespace dojo::source
