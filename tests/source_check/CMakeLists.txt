file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
dojo_add_unit_tests(source_check_tests SOURCES ${sources} LIBRARIES dojo_runner LABELS full)
target_compile_definitions(
  source_check_tests PRIVATE DOJO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOJO_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(source_check_tests dojo_toolchain dojo_program)
