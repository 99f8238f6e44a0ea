cmake_minimum_required(VERSION 3.25)
project(freki VERSION 0.1.0 LANGUAGES CXX)

option(FREKI_STRICT "Treat warnings as errors" OFF)
option(FREKI_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(FREKI_FUZZ "Instrument for libFuzzer" OFF)
option(FREKI_PYTHON "Define the Python module" OFF)
option(FREKI_TESTS "Build the tests" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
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
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(FREKI_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(GNUInstallDirs)
include(cmake/unity.cmake)
find_package(absl REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(hwy REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(NAUTY REQUIRED nauty)
find_package(pugixml REQUIRED)
pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libcgraph libgvc)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/document.h REQUIRED)

# The solvers and the checkers: what users link.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/graph/*.cpp src/runtime/*.cpp
  src/games/*.cpp src/verify/*.cpp)
add_library(freki STATIC ${library_sources})
add_library(freki::freki ALIAS freki)
target_compile_features(freki PUBLIC cxx_std_20)
target_include_directories(freki
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src)
target_link_libraries(freki PRIVATE absl::flat_hash_map absl::flat_hash_set fmt::fmt hwy::hwy
  Threads::Threads ${NAUTY_LINK_LIBRARIES})
target_include_directories(freki SYSTEM PRIVATE ${NAUTY_INCLUDE_DIRS})
set_target_properties(freki PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(freki PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

set(page_header ${PROJECT_BINARY_DIR}/generated/web_page.hpp)
file(GLOB web_files CONFIGURE_DEPENDS web/*.js web/page.*)
add_custom_command(OUTPUT ${page_header} DEPENDS ${web_files} cmake/embed_page.cmake
  COMMAND ${CMAKE_COMMAND} -DWEB=${PROJECT_SOURCE_DIR}/web -DHEADER=${page_header}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake)
add_custom_target(freki_page DEPENDS ${page_header})

# Formats, pictures and the table of games: what the command line, Python and the tests share.
file(GLOB front_sources CONFIGURE_DEPENDS src/io/*.cpp src/table/*.cpp src/view/*.cpp
  src/census/*.cpp)
add_library(freki_front STATIC ${front_sources})
add_dependencies(freki_front freki_page)
set_target_properties(freki_front PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(freki_front PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_include_directories(freki_front PUBLIC src PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_include_directories(freki_front SYSTEM PUBLIC ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(freki_front PUBLIC freki absl::flat_hash_map absl::strings fmt::fmt
  PRIVATE pugixml::pugixml PkgConfig::GRAPHVIZ)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(freki_cli ${cli_sources})
target_link_libraries(freki_cli PRIVATE freki_front CLI11::CLI11)
target_compile_definitions(freki_cli PRIVATE FREKI_VERSION="${PROJECT_VERSION}")
set_target_properties(freki_cli PROPERTIES OUTPUT_NAME freki)

compile_by_folder(freki freki_front freki_cli)
if(FREKI_PYTHON)
  add_subdirectory(python)
endif()
if(SKBUILD)
  install(TARGETS freki_cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
else()
  include(cmake/install.cmake)
endif()

if(FREKI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
