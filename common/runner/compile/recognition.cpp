// Telling the common errors by the words of g++, clang++ and nvcc.
#include <algorithm>

#include "runner/compile/explanations.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

const Explanation* about(std::string_view topic) {
  return &*std::ranges::find(all_explanations(), topic, &Explanation::topic);
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases, [&](auto phrase) { return contains(text, phrase); });
}

/// The first @p phrase in @p text with the rest of its line; empty if there is none.
std::string_view line_from(std::string_view text, std::string_view phrase) {
  text.remove_prefix(std::min(text.find(phrase), text.size()));
  return text.substr(0, text.find('\n'));
}

const Explanation* explain_view_assignment(std::string_view message, std::string_view notes) {
  if (mentions(message, {"compatible spaces", "incompatible spaces"})) {
    return about("assigning-across-spaces");
  }
  if (contains(message, "compatible layout")) return about("assigning-across-layouts");
  // Kokkos only says that the Views do not fit, so their types have to tell why.
  std::string types(message);
  if (contains(message, "Incompatible View")) types += line_from(notes, "instantiation of");
  if (mentions(message, {"no viable overloaded '='", "no matching constructor"})) {
    const std::string_view note = line_from(notes, "no known conversion from");
    if (contains(note.substr(0, note.find("' to '")), "View<")) types += note;
  }
  const bool between_views =
      types.find("View<") != types.rfind("View<") &&
      mentions(types, {"conversion from", "could not convert", "no match for 'operator='",
                       "::View(Kokkos::View<", "::View(const Kokkos::View<",
                       "no suitable user-defined conversion"});
  if (!between_views && !contains(message, "Incompatible View")) return nullptr;
  const auto both = [&](std::string_view a, std::initializer_list<std::string_view> b) {
    return contains(types, a) && mentions(types, b);
  };
  if (both("LayoutLeft", {"LayoutRight"})) return about("assigning-across-layouts");
  if (both("HostSpace", {"SimGpu", "Cuda", "HIP", "SYCL"})) return about("assigning-across-spaces");
  return about("assigning-incompatible-views");
}

bool has_comma_trouble_in_a_macro(const ErrorClues& clues) {
  if (contains(clues.message, "__VA_OPT__")) return true;
  return contains(clues.own_code, "__VA_ARGS__") &&
         mentions(clues.message, {"expected primary-expression before ')'", "expected expression",
                                  "expected primary-expression before ','", "expected ')'"});
}

const Explanation* explain_in_adapter(const ErrorClues& clues) {
  // An assertion there is the exercise's own, and explains itself.
  if (mentions(clues.message, {"static assertion", "static_assert"})) return nullptr;
  const bool stray_else =
      contains(clues.message, "'else' without") ||
      (clues.message.starts_with("expected") && contains(clues.notes, " else\n"));
  return about(stray_else ? "macro-of-several-statements" : "changed-signature");
}

bool lacks_typename(const ErrorClues& clues) {
  return mentions(clues.message, {"need 'typename'", "use 'typename ", "missing 'typename'",
                                  "\"typename\" keyword", "is parsed as a non-type",
                                  "did you forget 'typename'", "nontype \""}) ||
         mentions(clues.notes, {"use 'typename ", "say 'typename ", "expected a type, got"});
}

/// Whether @p code has a member's name right before a `<`, as in `dual.sync<`.
bool calls_a_member_template(std::string_view code) {
  for (std::size_t at = 0; (at = code.find('<', at + 1)) != std::string_view::npos;) {
    std::string_view before = code.substr(0, at);
    while (!before.empty() && is_word_character(before.back())) before.remove_suffix(1);
    if (before.ends_with('.') || before.ends_with("->")) return true;
  }
  return false;
}

bool lacks_template(const ErrorClues& clues) {
  return mentions(clues.message,
                  {"'template' keyword", "<unresolved overloaded function type>' and"}) ||
         (mentions(clues.message, {"expected primary-expression", "type name is not allowed"}) &&
          calls_a_member_template(clues.own_code));
}

bool wraps_a_pointer_to_const(const ErrorClues& clues) {
  const std::string_view message = clues.message;
  if (contains(message, "no matching constructor") && contains(message, "View<")) {
    return contains(line_from(clues.notes, "1st argument ('const "), "*') would lose const");
  }
  // The others name the first argument's type, which is to be the element type with a const.
  for (const std::string opening : {"call to 'Kokkos::View<", "[with DataType="}) {
    const std::string_view rest = line_from(message, opening);
    if (rest.empty()) continue;
    const std::string element(rest.substr(opening.size(), rest.find('*') - opening.size()));
    return contains(message, "::View(const " + element + "*") ||
           contains(clues.notes, "argument types are: (const " + element + "*");
  }
  return false;
}

bool is_a_failed_call(std::string_view message) {
  return mentions(message, {"no match for call to", "no matching function for call to object"});
}

bool has_wrong_indices(const ErrorClues& clues) {
  const std::string_view message = clues.message;
  if (contains(message, "subview requires one argument for each")) return true;
  if (contains(clues.own_code, "][") &&
      mentions(message, {"]' for array subscript", "call to 'operator()'", "operator \"[]\""})) {
    return true;
  }
  // The name of a lambda's type holds the parameters of the function around it.
  return clues.origin == ErrorClues::Origin::answer && !contains(message, "<lambda") &&
         contains(message, "View<") &&
         (is_a_failed_call(message) ||
          mentions(message, {"no match for 'operator[]'", "no viable overloaded operator[]"}));
}

bool labels_a_nested_loop(const ErrorClues& clues) {
  if (!contains(clues.message, "no matching function for call to 'parallel_")) return false;
  return (contains(clues.message, "(const char [") &&
          contains(clues.message, "BoundariesStruct<")) ||
         (contains(clues.own_code, "(\"") &&
          mentions(clues.own_code, {"ThreadRange(", "VectorRange("}));
}

const Explanation* explain_constness(const ErrorClues& clues) {
  const std::string_view message = clues.message;
  if (mentions(message, {"read-only location", "returns a const value", "non-const destination",
                         "requires non-const type"}) &&
      mentions(message, {"View", "operator()", "deep_copy"})) {
    return about("writing-to-a-view-of-const");
  }
  if (contains(message, "captured by copy") ||
      (contains(message, "read-only variable") && !contains(message, "not assignable"))) {
    return about("writing-to-a-captured-variable");
  }
  if (mentions(std::string(message) + std::string(clues.notes),
               {"as 'this' argument discards qualifiers", "is not marked const"})) {
    return about("missing-const");
  }
  return wraps_a_pointer_to_const(clues) ? about("wrapping-a-pointer-to-const") : nullptr;
}

const Explanation* explain_arguments(const ErrorClues& clues) {
  const std::string_view message = clues.message;
  if (has_wrong_indices(clues)) return about("wrong-number-of-indices");
  if (contains(message, "subview argument must be either")) return about("mixed-types-in-a-pair");
  if (contains(message, "no matching function for call to 'atomic_")) {
    return about("atomic-without-an-address");
  }
  if (labels_a_nested_loop(clues)) return about("label-on-a-nested-loop");
  if (clues.origin != ErrorClues::Origin::library) return nullptr;
  if (is_a_failed_call(message)) return about("parameters-that-do-not-fit");
  const bool cannot_add =
      mentions(message, {"no match for 'operator+='", "no viable overloaded '+='"}) &&
      contains(clues.notes, "FunctorAnalysis");
  return cannot_add ? about("missing-reducer") : nullptr;
}

}  // namespace

const Explanation* explain_compile_error(const ErrorClues& clues) {
  if (has_comma_trouble_in_a_macro(clues)) return about("commas-in-a-variadic-macro");
  if (clues.origin == ErrorClues::Origin::adapter) return explain_in_adapter(clues);
  if (lacks_typename(clues)) return about("missing-typename");
  if (lacks_template(clues)) return about("missing-template");
  if (mentions(clues.message,
               {"KOKKOS_LAMBDA", "KOKKOS_FUNCTION", "calling a __host__ function"})) {
    return about("missing-annotation");
  }
  if (const Explanation* explanation = explain_constness(clues)) return explanation;
  if (const Explanation* explanation = explain_arguments(clues)) return explanation;
  return explain_view_assignment(clues.message, clues.notes);
}

const Explanation* explain_crash(std::string_view output) {
  if (contains(output, "Concurrent modification of host and device views")) {
    return about("concurrent-modification");
  }
  return mentions(output, {"deallocated after Kokkos::finalize", "after finalize() has been called",
                           "after Kokkos::finalize was called"})
             ? about("view-outlives-finalize")
             : nullptr;
}

}  // namespace dojo
