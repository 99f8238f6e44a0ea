execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

# nanobind's own sources are not written for our warnings.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
nanobind_add_module(_core NB_STATIC STABLE_ABI NB_SUPPRESS_WARNINGS core.cpp)
target_include_directories(_core PRIVATE ..)
target_link_libraries(_core PRIVATE freki_inside)
set_target_properties(_core PROPERTIES UNITY_BUILD OFF)

if(SKBUILD)
  install(TARGETS _core DESTINATION freki)
else()
  # Only the linters need it here.
  set_target_properties(_core PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
