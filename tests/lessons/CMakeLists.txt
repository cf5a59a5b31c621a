include("${PROJECT_SOURCE_DIR}/common/cmake/Exercises.cmake")

set(default_answers solutions)
if(NOT IS_DIRECTORY "${PROJECT_SOURCE_DIR}/solutions")
  set(default_answers lessons)
endif()
set(DOJO_ANSWERS ${default_answers} CACHE STRING
    "Whose answers CTest checks: solutions, lessons (the student's), or none")
if(NOT DOJO_ANSWERS MATCHES "^(solutions|lessons|none)$")
  message(FATAL_ERROR "DOJO_ANSWERS is '${DOJO_ANSWERS}'; it takes solutions, lessons or none.")
endif()

# A grading bundle has no docs.
if(DOJO_BUILD_TESTS AND EXISTS "${PROJECT_SOURCE_DIR}/docs/example_cheat_sheet.cpp")
  dojo_add_example(docs "${PROJECT_SOURCE_DIR}/docs/example_cheat_sheet.cpp")
endif()

dojo_backends(backends)
file(GLOB manifests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/lessons/*/lesson.json")
foreach(manifest IN LISTS manifests)
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME lesson)

  if(DOJO_BUILD_TESTS)
    file(GLOB examples CONFIGURE_DEPENDS "${folder}/example*.cpp")
    foreach(example IN LISTS examples)
      dojo_add_example(${lesson} "${example}")
    endforeach()
  endif()

  if(NOT DOJO_ANSWERS STREQUAL "none")
    dojo_read_manifest("${folder}" names)
    foreach(name IN LISTS names)
      foreach(backend IN LISTS backends)
        dojo_add_exercise(${lesson} ${name} ${backend} "${PROJECT_SOURCE_DIR}/${DOJO_ANSWERS}/${lesson}")
      endforeach()
    endforeach()
  endif()
endforeach()
