include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/freki)

install(TARGETS freki_cli)
install(TARGETS freki EXPORT freki-targets)
install(DIRECTORY include/freki TYPE INCLUDE)
install(EXPORT freki-targets NAMESPACE freki:: DESTINATION ${package_dir})

# Programs keep working with every later release.
write_basic_package_version_file(freki-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/freki-config.cmake ${PROJECT_BINARY_DIR}/freki-config-version.cmake
        DESTINATION ${package_dir})
