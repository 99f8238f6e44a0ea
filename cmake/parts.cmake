# Under CMAKE_UNITY_BUILD each folder is compiled and linted as one unit. Most of the time goes to the
# libraries' headers, and so they are read once a folder and not once a file.
function(compile_by_folder)
  # These bring macros of their own, or are slow enough to be worth a core each.
  set(apart "/(automorphisms|threads|dot|kernels|main|page|exact|atoms|[a-z]+_search|[a-z]+_closure)\\.cpp$")
  foreach(target IN LISTS ARGN)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "${apart}")
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(REGEX REPLACE "^src/rules/.*" src/rules folder ${folder})
      string(MAKE_C_IDENTIFIER ${folder} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
endfunction()

# The objects of all sources below the folders.
function(add_part name)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name} OBJECT ${sources})
  target_link_libraries(${name} PRIVATE freki_headers)
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  compile_by_folder(${name})
endfunction()
