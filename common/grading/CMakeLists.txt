# The dojo-grade program: `dojo grade`, `dojo export` and `dojo new`.
dojo_require(CLI11)
dojo_require(LibArchive)
dojo_require(libelf)
dojo_require(libseccomp)
dojo_require(tomlplusplus)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB program_sources CONFIGURE_DEPENDS cli/*.cpp)
list(REMOVE_ITEM sources ${program_sources})

add_library(dojo_grading STATIC ${sources})
target_include_directories(dojo_grading PUBLIC "${PROJECT_SOURCE_DIR}/common")
target_compile_definitions(dojo_grading PRIVATE DOJO_GRADER_VERSION="${PROJECT_VERSION}")
target_link_libraries(dojo_grading PUBLIC dojo_runner LibArchive::LibArchive
                                   PRIVATE libelf::libelf libseccomp::libseccomp tomlplusplus::tomlplusplus
                              ${CMAKE_DL_LIBS})
dojo_set_warnings(dojo_grading)
# Clang 19 warns of a deprecated call inside libstdc++ 12's own std::stable_sort.
target_compile_options(dojo_grading PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

add_executable(dojo-grade ${program_sources})
target_link_libraries(dojo-grade PRIVATE dojo_grading CLI11::CLI11)
dojo_set_warnings(dojo-grade)

# Most of a file's compile time goes to the headers that all of them share.
set_target_properties(dojo_grading dojo-grade PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
