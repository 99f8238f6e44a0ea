cmake_minimum_required(VERSION 3.25)
project(freki VERSION 0.2.0 LANGUAGES NONE)

option(FREKI_MINIMAL "Only the solver, the checker and the JSON API, without nauty and threads" OFF)
option(FREKI_STRICT "Treat warnings as errors" OFF)
option(FREKI_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(FREKI_FUZZ "Instrument for libFuzzer" OFF)
option(FREKI_PYTHON "Define the Python module" OFF)
option(FREKI_TESTS "Build the tests" OFF)
set(FREKI_WHEEL_LICENCES "" CACHE PATH "For scripts/wheel: the licences of what it bundles")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(cmake/dependencies.cmake)
include(cmake/parts.cmake)
if(EMSCRIPTEN)
  include(cmake/studio.cmake)
  return()
endif()

set(CMAKE_COMPILE_WARNING_AS_ERROR ${FREKI_STRICT})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
# Counting bits is in every inner loop, and x86-64 has had the instruction since 2008.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mpopcnt)
endif()
if(FREKI_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(
    $<$<CXX_COMPILER_ID:Clang>:-fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/cmake/sanitizer-ignore.txt>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS FREKI_SANITIZE)
  add_link_options(-fsanitize=address,undefined)
endif()
if(FREKI_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(GNUInstallDirs)

# The portable wheel keeps its C++ library to itself, so no text or exception may cross to a shared fmt.
set(fmt_library fmt::fmt)
if(FREKI_WHEEL_LICENCES)
  set(fmt_library fmt::fmt-header-only)
endif()

add_library(freki_headers INTERFACE)
target_include_directories(freki_headers INTERFACE include src)
target_include_directories(freki_headers SYSTEM INTERFACE ${BOOST_INCLUDE_DIR} ${RAPIDJSON_INCLUDE_DIR})
target_compile_definitions(freki_headers INTERFACE FREKI_VERSION="${PROJECT_VERSION}")
target_link_libraries(freki_headers INTERFACE ${fmt_library})

# The engines and the checker each need the graph, and neither needs the other.
add_part(freki_graph src/graph src/runtime src/arguments)
add_part(freki_engines src/rules src/engines src/ask)
add_part(freki_check src/check src/io src/api)
set(parts freki_graph freki_engines freki_check)
target_link_libraries(freki_graph PRIVATE hwy::hwy)
if(FREKI_MINIMAL)
  set_source_files_properties(src/graph/automorphisms.cpp src/runtime/threads.cpp
    PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(freki_graph PRIVATE src/minimal/fallbacks.cpp)
else()
  set(nauty_flags -isystem${NAUTY_INCLUDE_DIR} -isystem${NAUSPARSE_INCLUDE_DIR})
  set_source_files_properties(src/graph/automorphisms.cpp PROPERTIES COMPILE_OPTIONS "${nauty_flags}")

  set(page_header ${PROJECT_BINARY_DIR}/generated/web_page.hpp)
  include(cmake/web.cmake)
  bundle_script(page.js page/main.js)
  join_page(${page_header} page.js "")
  add_custom_target(freki_page DEPENDS ${page_header})

  add_part(freki_front src/formats src/report src/census)
  list(APPEND parts freki_front)
  add_dependencies(freki_front freki_page)
  target_include_directories(freki_front PRIVATE ${PROJECT_BINARY_DIR}/generated)
  target_include_directories(freki_front SYSTEM PRIVATE ${GRAPHVIZ_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
  target_link_libraries(freki_front PRIVATE pugixml::pugixml ZLIB::ZLIB)
  set(optional_libraries Threads::Threads ${NAUTY_LIBRARY}
    pugixml::pugixml ZLIB::ZLIB ${GRAPHVIZ_LIBRARY} ${UTF8PROC_LIBRARY})
endif()

# What users link.
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
add_library(freki STATIC ${parts})
add_library(freki::freki ALIAS freki)
target_compile_features(freki PUBLIC cxx_std_20)
target_include_directories(freki PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(freki PRIVATE ${fmt_library} hwy::hwy ${optional_libraries})

# What the project's own programs link, as they use the headers in src too.
add_library(freki_inside INTERFACE)
target_link_libraries(freki_inside INTERFACE freki freki_headers)

if(FREKI_MINIMAL)
  add_subdirectory(tests/minimal)
  return()
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS apps/cli/*.cpp)
add_executable(freki_cli ${cli_sources})
target_include_directories(freki_cli PRIVATE apps)
target_link_libraries(freki_cli PRIVATE freki_inside CLI11::CLI11)
set_target_properties(freki_cli PROPERTIES OUTPUT_NAME freki)
compile_by_folder(freki_cli)

add_executable(freki_generic EXCLUDE_FROM_ALL bench/generic.cpp)
target_link_libraries(freki_generic PRIVATE freki_inside)

if(FREKI_PYTHON)
  add_subdirectory(apps/python)
endif()
if(SKBUILD)
  install(TARGETS freki_cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
  if(FREKI_WHEEL_LICENCES)
    install(DIRECTORY ${FREKI_WHEEL_LICENCES}/ DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
  endif()
else()
  include(cmake/install.cmake)
endif()

if(FREKI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
