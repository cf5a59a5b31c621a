#include <dojo/backend.hpp>
#include <type_traits>

namespace answer {

using Numbers = Kokkos::View<double*, dojo::Exec>;

/// What `read_only` returned.
struct Reader {
  bool elements_are_const;
  Kokkos::View<const double*, dojo::Exec> view;
};

Numbers back_up(Numbers values) DOJO_ADAPTER({ return ::back_up<dojo::Exec>(values); });
void restore(Numbers values, Numbers backup)
    DOJO_ADAPTER({ ::restore<dojo::Exec>(values, backup); });
Reader read_only(Numbers values) DOJO_ADAPTER({
  auto reader = ::read_only<dojo::Exec>(values);
  return {std::is_const_v<decltype(reader)::value_type>, reader};
});

}  // namespace answer

#include <dojo/checks.hpp>
#include <stdexcept>
#include <string>

using namespace dojo::check;

namespace {

/// Calls the answer, and puts Kokkos's refusal of unequal extents in the lesson's words.
Result make_backup(const answer::Numbers& values, answer::Numbers& backup) {
  try {
    backup = answer::back_up(values);
  } catch (const std::runtime_error& error) {
    if (std::string(error.what()).find("extents of views") == std::string::npos) throw;
    return testing::AssertionFailure()
           << "Kokkos refused the copy, because the two Views differ in length. deep_copy never "
              "allocates or resizes: make the backup with a label and the length of `values`.";
  }
  return testing::AssertionSuccess();
}

}  // namespace

TEST(SharedHandles, backup_keeps_its_numbers) {
  for (const int n : sizes) {
    const auto original = random_doubles(n);
    const auto values = on_device("values", original);
    answer::Numbers backup;
    DOJO_ASSERT(make_backup(values, backup));
    DOJO_ASSERT(n == 0 || backup.data() != values.data())
        << "The backup is a second handle to the memory of `values`, so it changes whenever they "
           "do. It needs memory of its own.";
    DOJO_ASSERT(same_values("values", values, original))
        << "back_up should leave them as they are.";
    fill(values, random_doubles(n));
    DOJO_ASSERT(same_values("backup", backup, original));
  }
}

TEST(SharedHandles, restore_reaches_the_caller) {
  for (const int n : sizes) {
    const auto saved = random_doubles(n);
    const auto values = on_device("values", random_doubles(n));
    const auto backup = on_device("backup", saved);
    answer::restore(values, backup);
    DOJO_ASSERT(same_values("backup", backup, saved))
        << "restore should leave the backup as it is. deep_copy takes the destination first.";
    DOJO_ASSERT(same_values("values", values, saved))
        << "restore should copy the elements. Assigning a View changes only that one handle.";
  }
}

TEST(SharedHandles, reader_shares_and_cannot_write) {
  const auto values = on_device("values", random_doubles(7));
  answer::Reader reader{};
  DOJO_ASSERT(copied_nothing(record([&] { reader = answer::read_only(values); })));
  DOJO_ASSERT(reader.view.data() == values.data() && reader.view.size() == values.size())
      << "read_only should return a View of the very same elements.";
  DOJO_EXPECT(reader.elements_are_const)
      << "One can still write through the View that read_only returns. It is the element type "
         "that must be const.";
}
