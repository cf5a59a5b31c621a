# The conformance suite runs on every backend. The other tests are SimGpu's alone.
file(GLOB conformance_sources CONFIGURE_DEPENDS conformance/*.cpp)

# Parsing Kokkos is most of the cost of a file, so each program is compiled as one.
function(dojo_compile_as_one target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

if(COMMAND dojo_backends)
  dojo_backends(backends)
  foreach(backend IN LISTS backends)
    # What the real backends show is that the suite itself is right, which `--full` is enough for.
    set(extent full)
    if(backend STREQUAL "SimGpu")
      set(extent unit)
    endif()
    dojo_add_unit_tests(conformance_${backend} SOURCES ${conformance_sources}
                        LIBRARIES dojo::backend::${backend} LABELS ${extent} conformance ${backend})
    dojo_compile_as_one(conformance_${backend})
  endforeach()
endif()
if(NOT TARGET dojo::sim_gpu)
  return()
endif()

file(GLOB fault_sources CONFIGURE_DEPENDS faults/*.cpp)
dojo_add_unit_tests(sim_gpu_tests SOURCES ${fault_sources} LIBRARIES dojo::sim_gpu)
dojo_compile_as_one(sim_gpu_tests)

add_test(NAME sim_gpu_tests.every_run_gives_one_report COMMAND sim_gpu_tests --repeat)
set_tests_properties(sim_gpu_tests.every_run_gives_one_report
                     PROPERTIES LABELS full TIMEOUT 3000 ENVIRONMENT "${DOJO_TEST_ENVIRONMENT}")

add_executable(workload_on_host EXCLUDE_FROM_ALL workload.cpp)
target_link_libraries(workload_on_host PRIVATE Kokkos::kokkos)
target_compile_options(workload_on_host PRIVATE -O2)
set_target_properties(workload_on_host PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_executable(workload_on_sim_gpu EXCLUDE_FROM_ALL workload.cpp)
target_link_libraries(workload_on_sim_gpu PRIVATE dojo::sim_gpu)
dojo_set_warnings(workload_on_sim_gpu)
add_executable(sim_gpu_cost EXCLUDE_FROM_ALL cost_benchmark.cpp)
target_compile_definitions(sim_gpu_cost PRIVATE "WORKLOAD_ON_HOST=\"$<TARGET_FILE:workload_on_host>\""
                                                "WORKLOAD_ON_SIM_GPU=\"$<TARGET_FILE:workload_on_sim_gpu>\"")
add_dependencies(sim_gpu_cost workload_on_host workload_on_sim_gpu)
dojo_set_warnings(sim_gpu_cost)

add_executable(sim_gpu_check_cost EXCLUDE_FROM_ALL checks_benchmark.cpp)
dojo_set_warnings(sim_gpu_check_cost)

add_library(sim_gpu_refused OBJECT EXCLUDE_FROM_ALL refused_policy.cpp)
target_link_libraries(sim_gpu_refused PRIVATE dojo::sim_gpu)
set_target_properties(sim_gpu_refused PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME sim_gpu_tests.refuses_an_unknown_policy_by_name
         COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target sim_gpu_refused)
set_tests_properties(sim_gpu_tests.refuses_an_unknown_policy_by_name PROPERTIES LABELS full RUN_SERIAL ON
                     PASS_REGULAR_EXPRESSION "SimGpu runs RangePolicy")
