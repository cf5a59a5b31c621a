#include <dojo/checks.hpp>

#include "adapter.hpp"

using namespace dojo::check;

TEST(SharedHandles, backup_keeps_its_numbers) {
  for (const int n : sizes) {
    const auto original = random_doubles(n);
    const auto values = on_device("values", original);
    const auto backup = answer::back_up(values);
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
