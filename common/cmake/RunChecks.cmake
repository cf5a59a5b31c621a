# Runs the check executable PROGRAM for CTest. Status 0 alone is no proof, since an answer can exit.
set(ENV{DOJO_SIM_STRICT} 1)  # As under `dojo check`.
execute_process(COMMAND "${PROGRAM}" RESULT_VARIABLE status OUTPUT_VARIABLE output
                ERROR_VARIABLE output)
if(status STREQUAL "77" AND output MATCHES "^\\[  SKIPPED \\] (.*)")
  message("not_run: ${CMAKE_MATCH_1}")
  return()
elseif(status STREQUAL "127" AND output MATCHES "libcuda\\.so[.0-9]*: cannot open")
  message("not_run: This Kokkos was built for CUDA, and this machine has no NVIDIA driver.")
  return()
endif()
message("${output}")
if(NOT status STREQUAL "0")
  message(FATAL_ERROR "The checks failed (${status}).")
elseif(NOT output MATCHES "\n\\[  PASSED  \\] [1-9]")
  message(FATAL_ERROR "The program stopped before its checks had run to their end.")
endif()
