if(NOT TARGET dojo_toolchain)
  return()
endif()
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
dojo_add_unit_tests(real_compiler_tests SOURCES ${sources} LIBRARIES dojo_runner LABELS full)
target_compile_definitions(
  real_compiler_tests PRIVATE DOJO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOJO_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(real_compiler_tests dojo_toolchain)
