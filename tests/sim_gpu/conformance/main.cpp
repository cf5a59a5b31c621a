#include <gtest/gtest.h>

#include <dojo/backend.hpp>

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  // Listing the tests must work on a machine without the device.
  if (testing::GTEST_FLAG(list_tests)) return RUN_ALL_TESTS();
  const Kokkos::ScopeGuard guard(argc, argv);
  return RUN_ALL_TESTS();
}
