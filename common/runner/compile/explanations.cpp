#include "runner/compile/explanations.hpp"

#include <algorithm>
#include <array>

#include "runner/support/text.hpp"

namespace dojo {
namespace {

constexpr std::array<Explanation, 12> explanations{{
    {"missing-typename",
     "A type that is taken from a template parameter needs `typename` before it, as in `typename "
     "ExecSpace::memory_space`."},
    {"missing-template",
     "A member template of an object whose type depends on a template parameter needs `template` "
     "before its name, as in `data.template sync<Space>()`."},
    {"assigning-across-spaces",
     "Assigning a View shares its memory and never moves it, so both Views must be in the same "
     "memory space. To cross over, make a mirror and `deep_copy`."},
    {"assigning-across-layouts",
     "Assigning a View shares its memory and never reorders it, so the layouts must agree. Use "
     "`auto`, or `deep_copy` into a View with the other layout."},
    {"assigning-incompatible-views",
     "Assigning a View shares its memory, so element type, rank, layout and memory space must all "
     "agree. Use `auto`, or `deep_copy` into a View of the other type."},
    {"writing-to-a-view-of-const",
     "A View of const can only be read. Write to a View whose element type is not const; "
     "`create_mirror_view` and `non_const_type` give you one."},
    {"writing-to-a-captured-variable",
     "A kernel holds read-only copies of what it captures. To get a result out, write to a View "
     "or use a reduction."},
    {"missing-const",
     "A kernel holds a read-only copy of its functor, so `operator()` and the member functions "
     "that it calls need `const` after their parameters."},
    {"wrong-number-of-indices", "A View takes exactly one index for each of its dimensions."},
    {"missing-annotation",
     "Code that runs in a kernel needs KOKKOS_LAMBDA or KOKKOS_FUNCTION, or a GPU compiler makes "
     "no device code for it."},
    {"changed-signature",
     "The checks can no longer use your code as the stub declared it. Keep the stub's names, "
     "parameters and return types; `dojo reset` brings them back, and saves your work."},
    {"view-outlives-finalize",
     "A View was still alive when Kokkos::finalize ran. Keep Views in a scope that closes before "
     "it, and never in a global or static variable."},
}};

const Explanation* about(std::string_view topic) {
  return &*std::ranges::find(explanations, topic, &Explanation::topic);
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

}  // namespace

const Explanation* explain_compile_error(std::string_view message, std::string_view notes,
                                         bool in_adapter) {
  const bool assertion =
      contains(message, "static assertion") || contains(message, "static_assert");
  // An assertion in the adapter is the exercise's own, and explains itself.
  if (in_adapter) return assertion ? nullptr : about("changed-signature");
  if (mentions(message,
               {"need 'typename'", "use 'typename ", "missing 'typename'", "\"typename\" keyword",
                "is parsed as a non-type", "did you forget 'typename'"}) ||
      mentions(notes, {"use 'typename ", "say 'typename ", "expected a type, got"})) {
    return about("missing-typename");
  }
  if (mentions(message, {"'template' keyword", "<unresolved overloaded function type>' and"})) {
    return about("missing-template");
  }
  if (mentions(message, {"KOKKOS_LAMBDA", "KOKKOS_FUNCTION", "calling a __host__ function"})) {
    return about("missing-annotation");
  }
  if (mentions(message, {"read-only location", "returns a const value", "non-const destination",
                         "requires non-const type"}) &&
      mentions(message, {"View", "operator()", "deep_copy"})) {
    return about("writing-to-a-view-of-const");
  }
  if (contains(message, "captured by copy") ||
      (contains(message, "read-only variable") && !contains(message, "not assignable"))) {
    return about("writing-to-a-captured-variable");
  }
  if (mentions(std::string(message) + std::string(notes),
               {"as 'this' argument discards qualifiers", "is not marked const"})) {
    return about("missing-const");
  }
  if (contains(message, "View<") &&
      mentions(message, {"no match for call to", "no matching function for call to object"})) {
    return about("wrong-number-of-indices");
  }
  return explain_view_assignment(message, notes);
}

const Explanation* explain_crash(std::string_view output) {
  return mentions(output, {"deallocated after Kokkos::finalize", "after finalize() has been called",
                           "after Kokkos::finalize was called"})
             ? about("view-outlives-finalize")
             : nullptr;
}

std::span<const Explanation> all_explanations() { return explanations; }

}  // namespace dojo
