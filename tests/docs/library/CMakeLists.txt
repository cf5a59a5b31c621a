# The examples that docs/library.md and the reference quote. They run on SimGpu.
foreach(name IN ITEMS sim_gpu checks own_process)
  set(target library_example_${name})
  add_executable(${target} ${name}.cpp)
  if(name STREQUAL "sim_gpu")
    target_link_libraries(${target} PRIVATE dojo_answer_SimGpu)
    dojo_reuse_precompiled(${target} answer SimGpu)
  else()
    # These hold their own kernels, which SimGpu has to watch.
    target_link_libraries(${target} PRIVATE dojo::checks::SimGpu dojo::sim_gpu)
  endif()
  dojo_set_warnings(${target})
  add_dependencies(dojo_tests ${target})
  add_test(NAME ${target} COMMAND ${target})
  dojo_label_test(${target} unit example)
endforeach()
set_tests_properties(library_example_sim_gpu PROPERTIES PASS_REGULAR_EXPRESSION "mirror"
                                                        FAIL_REGULAR_EXPRESSION "does not hold")
