# What `cmake --install` and CPack deliver. It is all source: the checks and SimGpu have to be compiled
# with the user's own compiler and Kokkos, so one package serves every machine.
include(CMakePackageConfigHelpers)

set(copy "${PROJECT_BINARY_DIR}/installed_course")
install(CODE "
  file(REMOVE_RECURSE [==[${copy}]==])
  execute_process(COMMAND bash [==[${CMAKE_CURRENT_LIST_DIR}/init.sh]==] [==[${PROJECT_SOURCE_DIR}]==]
                          [==[${copy}]==] OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY "${copy}/" DESTINATION share/kokkos-dojo USE_SOURCE_PERMISSIONS MESSAGE_NEVER)
install(PROGRAMS "${CMAKE_CURRENT_LIST_DIR}/installed_dojo.sh" DESTINATION bin RENAME dojo)

write_basic_package_version_file("${PROJECT_BINARY_DIR}/KokkosDojoConfigVersion.cmake"
                                 COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/KokkosDojoConfig.cmake"
              "${PROJECT_BINARY_DIR}/KokkosDojoConfigVersion.cmake"
        DESTINATION share/cmake/KokkosDojo)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME kokkos-dojo)
set(CPACK_PACKAGE_FILE_NAME kokkos-dojo-${PROJECT_VERSION})
set(CPACK_PACKAGE_CONTACT "The Kokkos Dojo maintainers")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Run `dojo init DIR` to make a workspace.")
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ (>= 4:11), cmake (>= 3.22), make | ninja-build")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS bubblewrap)
include(CPack)
