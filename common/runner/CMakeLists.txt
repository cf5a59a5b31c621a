# The dojo program, and the library of it that grading shares.
dojo_require(CLI11)
dojo_require(libmd)
dojo_require(nlohmann_json)
dojo_require(tomlplusplus)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB program_sources CONFIGURE_DEPENDS cli/*.cpp)
list(REMOVE_ITEM library_sources ${program_sources})

add_library(dojo_runner STATIC ${library_sources})
target_include_directories(dojo_runner PUBLIC "${PROJECT_SOURCE_DIR}/common")
target_link_libraries(
  dojo_runner
  PUBLIC nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE Iconv::Iconv libmd::libmd tomlplusplus::tomlplusplus)
dojo_set_warnings(dojo_runner)

add_executable(dojo_program ${program_sources})
target_link_libraries(dojo_program PRIVATE dojo_runner CLI11::CLI11)
target_compile_definitions(dojo_program PRIVATE DOJO_VERSION="${PROJECT_VERSION}")
dojo_set_warnings(dojo_program)

# Most of a file's compile time goes to the headers that all of them share.
set_target_properties(dojo_runner dojo_program PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_target_properties(dojo_program PROPERTIES OUTPUT_NAME dojo)
