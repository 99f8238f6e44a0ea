# Under CMAKE_UNITY_BUILD each folder is compiled and linted as one unit. Most of the time goes to the
# libraries' headers, and so they are read once a folder and not once a file.
function(compile_by_folder)
  # These bring macros of their own, or are slow enough to be worth a core each.
  set(apart "/(automorphisms|dot|kernels|main|page|springs|exact|atoms|[a-z]+_search)\\.cpp$")
  foreach(target IN LISTS ARGN)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "${apart}")
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
endfunction()
