#include "source_check/findings.hpp"

#include <clang/AST/DeclCXX.h>
#include <llvm/Support/JSON.h>

#include <map>
#include <set>
#include <tuple>

#include "source_check/origins.hpp"

namespace dojo::source {
namespace {

constexpr std::size_t most_findings = 50;

std::string filled(std::string_view pattern, const std::string& name) {
  std::string text;
  for (const char c : pattern) text += c == '%' ? name : std::string(1, c);
  return text;
}

std::string report_of(const Finding& finding, const Origins& origins) {
  const Rule& rule = *finding.rule;
  std::string text = filled(rule.problem, finding.name) + "\n";
  if (finding.steps.empty()) text += "at " + origins.line_of(finding.place).text() + "\n";
  for (const Step& step : finding.steps) {
    text += step.words + " at " + origins.line_of(step.place).text() + "\n";
  }
  text += filled(rule.repair, finding.name);
  if (!rule.nvcc.empty()) text += "\nnvcc says: " + filled(rule.nvcc, finding.name);
  return text;
}

}  // namespace

std::string name_of(const clang::NamedDecl& declaration) {
  const auto* record = llvm::dyn_cast<clang::CXXRecordDecl>(&declaration);
  if (record != nullptr && record->isLambda()) return "a lambda";
  std::string name = declaration.getNameAsString();
  if (llvm::isa<clang::CXXConstructorDecl, clang::CXXDestructorDecl>(declaration)) {
    name = name.substr(0, name.find('<'));
  }
  for (const auto* scope = declaration.getDeclContext(); !scope->isFunctionOrMethod();
       scope = scope->getParent()) {
    if (scope->isTranslationUnit()) break;
    record = llvm::dyn_cast<clang::CXXRecordDecl>(scope);
    if (record != nullptr && record->isLambda()) return "a lambda";
    const auto* named = llvm::dyn_cast<clang::NamedDecl>(scope);
    if (named != nullptr && named->getIdentifier() != nullptr && !scope->isInlineNamespace()) {
      name = named->getName().str() + "::" + name;
    }
  }
  return name;
}

void print_json(std::vector<Finding> findings, const Origins& origins) {
  std::erase_if(findings, [&](const Finding& one) {
    return one.rule != &rules::unread && origins.varies_with_gpu(one.place);
  });
  std::multimap<Weight, const Finding*> by_weight;
  for (const Finding& finding : findings) by_weight.emplace(finding.weight, &finding);
  std::set<std::tuple<std::string, std::string, unsigned>> seen;
  llvm::json::Array list;
  for (const Finding* next : llvm::make_second_range(by_weight)) {
    const Finding& finding = *next;
    const Line line = origins.line_of(finding.place);
    if (!seen.emplace(filled(finding.rule->problem, finding.name), line.file, line.number).second)
      continue;
    constexpr const char* weights[] = {"breaks", "warning", "sycl"};
    list.push_back(llvm::json::Object{{"topic", std::string(finding.rule->topic)},
                                      {"weight", weights[static_cast<int>(finding.weight)]},
                                      {"file", line.file},
                                      {"line", line.number},
                                      {"text", report_of(finding, origins)}});
    if (list.size() == most_findings) break;
  }
  llvm::outs() << llvm::json::Value(llvm::json::Object{{"findings", std::move(list)}}) << "\n";
}

}  // namespace dojo::source
