#include <algorithm>
#include <dojo/checks.hpp>
#include <stdexcept>

#include "../shared.hpp"
#include "adapter.hpp"

using namespace dojo::check;
using answer::List;

namespace {

using Names = std::vector<std::string>;

Names enabled_names() {
  Names names;
#ifdef KOKKOS_ENABLE_SERIAL
  names.emplace_back("Serial");
#endif
#ifdef KOKKOS_ENABLE_OPENMP
  names.emplace_back("OpenMP");
#endif
#ifdef KOKKOS_ENABLE_THREADS
  names.emplace_back("Threads");
#endif
#ifdef KOKKOS_ENABLE_CUDA
  names.emplace_back("Cuda");
#endif
#ifdef KOKKOS_ENABLE_HIP
  names.emplace_back("HIP");
#endif
#ifdef KOKKOS_ENABLE_SYCL
  names.emplace_back("SYCL");
#endif
  return names;
}

bool is_enabled(const std::string& name) {
  const Names names = enabled_names();
  return std::find(names.begin(), names.end(), name) != names.end();
}

Names disabled_names() {
  Names names{"Serial", "OpenMP", "Threads", "Cuda", "HIP", "SYCL"};
  std::erase_if(names, is_enabled);
  return names;
}

Result same_names(const std::string& what, const Names& actual, const Names& expected) {
  if (actual == expected) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << what << " gives " << testing::PrintToString(actual) << ", and should give "
         << testing::PrintToString(expected) << ".";
}

Result makes(List list, const std::string& name, const std::string& space) {
  const answer::Made made = answer::make(list, name);
  if (made.space && made.space->name == space) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "make(\"" << name << "\") should give an instance of " << space << ". It "
         << (made.error.empty()
                 ? "gave " + (made.space ? "\"" + made.space->name + "\"" : "nothing")
                 : "threw " + made.error)
         << ".";
}

Result refuses(List list, const std::string& name, const std::string& error, Names mentioned) {
  const answer::Made made = answer::make(list, name);
  if (made.error != error) {
    return testing::AssertionFailure()
           << "make(\"" << name << "\") should throw " << error << ", and threw "
           << (made.error.empty() ? "nothing" : made.error) << ".";
  }
  mentioned.push_back(name);
  for (const std::string& word : mentioned) {
    if (made.message.find(word) != std::string::npos) continue;
    return testing::AssertionFailure()
           << "The message \"" << made.message << "\" should hold \"" << word
           << "\": it names what was asked for, and everything that is available.";
  }
  return testing::AssertionSuccess();
}

}  // namespace

TEST(Task1, a_tag_is_available_if_it_has_a_space) {
  for (const answer::TagFacts& tag : answer::tags()) {
    const bool enabled = tag.name == "Given" || is_enabled(tag.name);
    DOJO_ASSERT(tag.available == enabled)
        << "is_available should be " << (enabled ? "true" : "false") << " for the tag \""
        << tag.name << "\", which " << (enabled ? "has a" : "has no") << " `space` in this build.";
  }
}

TEST(Task1, counts_the_available_tags) {
  DOJO_ASSERT(same_value("The count for AllBackends", count_available(List::all_backends),
                         enabled_names().size()));
  DOJO_ASSERT(same_value("The count for two available tags among four",
                         count_available(List::of_the_checks), 2));
  DOJO_ASSERT(
      same_value("The count for an empty list", answer::count_available_in_empty_list(), 0));
}

TEST(Task2, a_handle_describes_its_space) {
  const answer::SpaceFacts facts = answer::facts_of_handle();
  DOJO_EXPECT(facts.name == dojo::Exec::name())
      << "name() gives \"" << facts.name << "\", and should give \"" << dojo::Exec::name() << "\".";
  DOJO_EXPECT(same_value("concurrency()", facts.concurrency, dojo::Exec{}.concurrency()));
  DOJO_EXPECT(facts.host_can_read != separate_memory)
      << "host_can_read() is wrong: the host " << (separate_memory ? "cannot" : "can") << " read "
      << dojo::Memory::name() << " memory.";
}

TEST(Task3, sorts_any_list_in_order) {
  DOJO_ASSERT(same_names("available()", available(List::all_backends), enabled_names()));
  DOJO_ASSERT(same_names("disabled()", disabled(List::all_backends), disabled_names()));
  SCOPED_TRACE("with the tags Abacus, Given, Loom and Twin");
  DOJO_ASSERT(same_names("available()", available(List::of_the_checks), {"Given", "Twin"}));
  DOJO_ASSERT(same_names("disabled()", disabled(List::of_the_checks), {"Abacus", "Loom"}));
}

TEST(Task4, makes_each_available_backend) {
  for (const std::string& name : enabled_names())
    DOJO_ASSERT(makes(List::all_backends, name, name));
  SCOPED_TRACE("with the tags Abacus, Given, Loom and Twin");
  for (const char* name : {"Given", "given", "TWIN"}) {
    DOJO_ASSERT(makes(List::of_the_checks, name, dojo::Exec::name()));
  }
}

TEST(Task4, tells_disabled_from_unknown) {
  for (const std::string& name : disabled_names()) {
    DOJO_ASSERT(refuses(List::all_backends, name, "DisabledBackend", enabled_names()));
  }
  SCOPED_TRACE("with the tags Abacus, Given, Loom and Twin");
  DOJO_ASSERT(refuses(List::of_the_checks, "lOOm", "DisabledBackend", {"Given", "Twin"}));
  for (const char* name : {"Cuda", "Give", "Twins", ""}) {
    DOJO_ASSERT(refuses(List::of_the_checks, name, "UnknownBackend", {"Given", "Twin"}));
  }
}

TEST(Task5, runs_the_kernel_there) {
  for (const int n : sizes) {
    const double a = random_double();
    const std::vector<double> x = random_doubles(n);
    std::vector<double> y = random_doubles(n);
    std::vector<double> expected = y;
    for (int i = 0; i < n; ++i) expected[i] += a * x[i];
    const Events events = record([&] { answer::axpy(a, x, y); });
    DOJO_ASSERT(same_values("y", y, expected));
    if (n > 0) {
      DOJO_ASSERT(ran_on_given_space(events));
    }
    DOJO_ASSERT(transferred_at_most(events, 2, 1));
  }
}

TEST(Task5, refuses_vectors_of_different_sizes) {
  std::vector<double> y = random_doubles(3);
  DOJO_EXPECT(
      answer::throws<std::invalid_argument>("std::invalid_argument", "axpy on 5 and 3 elements",
                                            [&] { answer::axpy(2, random_doubles(5), y); }));
}
