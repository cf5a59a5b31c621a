#include <dojo/backend.hpp>
#include <type_traits>

namespace answer {

/// Facts about a View of whatever type the answer chose.
struct Wrapped {
  bool is_writable_matrix;
  bool in_given_memory;
  Kokkos::View<double**, Kokkos::LayoutStride, dojo::Memory> view;  ///< Only if both hold.
};

template <class View>
Wrapped describe_wrapped(const View& view) {
  constexpr bool matrix = View::rank() == 2 && std::is_same_v<typename View::value_type, double>;
  constexpr bool given_memory = std::is_same_v<typename View::memory_space, dojo::Memory>;
  Wrapped wrapped{matrix, given_memory, {}};
  if constexpr (matrix && given_memory) wrapped.view = view;
  return wrapped;
}

Wrapped wrap_pointer(double* data, int rows, int columns)
    DOJO_ADAPTER({ return describe_wrapped(::wrap_pointer<dojo::Exec>(data, rows, columns)); });

}  // namespace answer

#include <cstddef>
#include <dojo/checks.hpp>

using namespace dojo::check;

namespace {

Result is_matrix_in_given_memory(const answer::Wrapped& wrapped) {
  if (!wrapped.is_writable_matrix) {
    return testing::AssertionFailure()
           << "The View should have rank 2 and elements of type double.";
  }
  if (!wrapped.in_given_memory) {
    return testing::AssertionFailure() << "The pointer is in the memory of " << dojo::backend_name
                                       << ", and the View's type says otherwise. Kokkos cannot "
                                          "tell from a pointer; name ExecSpace.";
  }
  return testing::AssertionSuccess();
}

}  // namespace

TEST(WrapPointer, uses_the_owners_memory) {
  const auto owner = on_device("library", random_doubles(35));
  answer::Wrapped wrapped{};
  DOJO_ASSERT(copied_nothing(record([&] { wrapped = answer::wrap_pointer(owner.data(), 5, 7); })));
  DOJO_ASSERT(is_matrix_in_given_memory(wrapped));
  DOJO_EXPECT(wrapped.view.data() == owner.data()) << "The View should begin at `data`.";
}

TEST(WrapPointer, reads_row_after_row) {
  const std::size_t rows = random_int(2, 5);
  const std::size_t columns = random_int(6, 9);
  const auto numbers = random_doubles(rows * columns);
  const auto owner = on_device("library", numbers);
  const answer::Wrapped wrapped =
      answer::wrap_pointer(owner.data(), static_cast<int>(rows), static_cast<int>(columns));
  DOJO_ASSERT(is_matrix_in_given_memory(wrapped));
  DOJO_ASSERT(has_extents("The View", wrapped.view, {rows, columns}));
  DOJO_ASSERT(wrapped.view.stride(0) == columns && wrapped.view.stride(1) == 1)
      << "The library stores row after row, and the View looks for the elements in another order. "
         "The default layout differs between CPUs and GPUs, so name the one you need.";
  DOJO_EXPECT(same_values("matrix", wrapped.view, numbers));
}
