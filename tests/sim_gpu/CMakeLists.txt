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
