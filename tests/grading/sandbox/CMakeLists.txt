add_executable(dojo_sandbox_guest guest/guest.cpp)
dojo_set_warnings(dojo_sandbox_guest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
dojo_add_unit_tests(dojo_sandbox_tests SOURCES ${sources} LIBRARIES dojo_grading)
target_link_options(dojo_sandbox_tests PRIVATE LINKER:--wrap=syscall)
add_dependencies(dojo_sandbox_tests dojo_sandbox_guest)
target_compile_definitions(dojo_sandbox_tests PRIVATE
                           DOJO_SANDBOX_GUEST="$<TARGET_FILE:dojo_sandbox_guest>"
                           DOJO_SANDBOX_COMPILER="${CMAKE_CXX_COMPILER}")
