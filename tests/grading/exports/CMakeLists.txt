# One program for exports, scaffolding and Slurm's submission, which share a tiny course.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../scaffold/*.cpp ../cluster/*.cpp)
dojo_add_unit_tests(dojo_export_tests SOURCES ${sources} LIBRARIES dojo_grading)
target_compile_definitions(dojo_export_tests PRIVATE DOJO_SOURCE_ROOT="${PROJECT_SOURCE_DIR}")

# These drive the real programs on the real course.
function(_dojo_add_instructor_test name script label)
  add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}" "${PROJECT_SOURCE_DIR}"
                                "${PROJECT_BINARY_DIR}" ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 1800)
endfunction()

if(TARGET dojo_toolchain)
  add_dependencies(dojo_tests dojo_toolchain dojo_program dojo-grade)
  _dojo_add_instructor_test(exports.handout handout_test.sh full)
  _dojo_add_instructor_test(scaffold.new ../scaffold/new_test.sh full)
  _dojo_add_instructor_test(cluster.slurm ../cluster/slurm_test.sh system CONFIGURATIONS system)
endif()
