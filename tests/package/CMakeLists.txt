# This sets up from scratch twice, so only CI runs it.
if(TARGET dojo::sim_gpu AND EXISTS "${PROJECT_SOURCE_DIR}/.git")
  add_test(NAME package CONFIGURATIONS system
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh" "${PROJECT_SOURCE_DIR}" "${Kokkos_DIR}")
  set_tests_properties(package PROPERTIES LABELS system TIMEOUT 2400)
endif()
if(TARGET dojo::sim_gpu AND TARGET dojo_program)
  add_test(NAME own_code CONFIGURATIONS system
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/own_code_test.sh" "${PROJECT_SOURCE_DIR}" "${Kokkos_DIR}")
  set_tests_properties(own_code PROPERTIES LABELS system TIMEOUT 1200 ENVIRONMENT "DOJO_BUILD=${PROJECT_BINARY_DIR}")
endif()
