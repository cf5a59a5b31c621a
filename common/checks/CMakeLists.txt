include(../cmake/Backends.cmake)
include(../cmake/toolchain/Toolchain.cmake)
dojo_require(GTest)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
dojo_backends(backends)
foreach(backend IN LISTS backends)
  dojo_add_backend(${backend})

  # dojo::checks::<backend> is the check library, with its main function.
  set(library dojo_checks_${backend})
  add_library(${library} STATIC ${sources})
  add_library(dojo::checks::${backend} ALIAS ${library})
  set_target_properties(${library} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${library} PUBLIC include)
  target_link_libraries(${library} PUBLIC dojo_uninstrumented_${backend} GTest::gtest)
  dojo_default_to_a_device(${library})
  dojo_set_warnings(${library})
  if(DOJO_PRECOMPILE)
    target_precompile_headers(${library} PRIVATE precompiled/checks.hpp)
  endif()

  # The unit with a student's answer borrows this target's precompiled header.
  set(library dojo_answer_${backend})
  add_library(${library} STATIC precompiled/answer.cpp)
  target_link_libraries(${library} PUBLIC dojo::backend::${backend})
  dojo_default_to_a_device(${library})
  dojo_set_warnings(${library})
  if(DOJO_PRECOMPILE)
    target_precompile_headers(${library} PRIVATE precompiled/answer.hpp)
  endif()
endforeach()

dojo_add_toolchain()
