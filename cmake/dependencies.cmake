# Finds what the build needs. All that is missing is named in one line, with what to run.

macro(require found debian_package)
  if(NOT ${found})
    list(APPEND missing ${debian_package})
  endif()
endmacro()

macro(require_package name debian_package)
  find_package(${name} ${ARGN} QUIET)
  require(${name}_FOUND ${debian_package})
endmacro()

# For a library that has no CMake package everywhere. Sets NAME_INCLUDE_DIR and NAME_LIBRARY.
macro(require_library name header library debian_package)
  find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${library})
  find_library(${name}_LIBRARY ${library})
  require(${name}_INCLUDE_DIR ${debian_package})
  require(${name}_LIBRARY ${debian_package})
endmacro()

function(stop_if_missing)
  if(NOT missing)
    return()
  endif()
  list(REMOVE_DUPLICATES missing)
  list(JOIN missing " " names)
  # The space in front keeps CMake from wrapping it.
  message(FATAL_ERROR " To build freki, run `sudo apt install ${names}` or, without apt or root, "
    "`conda env create -f environment.yml && conda activate freki`.")
endfunction()

include(CheckLanguage)
check_language(CXX)
require(CMAKE_CXX_COMPILER g++)
stop_if_missing()
enable_language(CXX)
if(EMSCRIPTEN)
  return()
endif()

# This header is new in 1.81. conda-forge's headers come without a CMake package.
find_path(BOOST_INCLUDE_DIR boost/unordered/unordered_flat_map.hpp)
require(BOOST_INCLUDE_DIR libboost1.81-dev)
require_package(fmt libfmt-dev 9)
require_package(hwy libhwy-dev)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/document.h)
require(RAPIDJSON_INCLUDE_DIR rapidjson-dev)
if(NOT FREKI_MINIMAL)
  find_package(Threads REQUIRED)
  require_library(NAUTY nauty.h nauty libnauty2-dev)
  # Debian keeps the one header that depends on the processor apart from the others.
  find_path(NAUSPARSE_INCLUDE_DIR nausparse.h PATH_SUFFIXES nauty)
  require_library(GRAPHVIZ graphviz/cgraph.h cgraph libgraphviz-dev)
  require_library(UTF8PROC utf8proc.h utf8proc libutf8proc-dev)
  require_package(CLI11 libcli11-dev)
  require_package(pugixml libpugixml-dev)
  require_package(ZLIB zlib1g-dev)
  find_program(NPM npm)
  require(NPM npm)
endif()
if(FREKI_PYTHON)
  require_package(Python python3-dev 3.11 COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
endif()
stop_if_missing()

# Without thread-local storage, which is not nauty's default, two threads share its work space and
# crash. This links only if the header and the library both have it.
if(NOT FREKI_MINIMAL)
  try_compile(nauty_has_tls SOURCE_FROM_CONTENT tls.cpp [[
      #define _Thread_local thread_local
      #include <nausparse.h>
      static_assert(HAVE_TLS == 1);
      int main() { return labelorg; }]]
    CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${NAUTY_INCLUDE_DIR};${NAUSPARSE_INCLUDE_DIR}"
    LINK_LIBRARIES ${NAUTY_LIBRARY} NO_CACHE)
  if(NOT nauty_has_tls)
    message(FATAL_ERROR " ${NAUTY_LIBRARY} was built without thread-local storage, and would crash on two "
      "threads. Build nauty with `./configure --enable-tls`, or take Debian's or conda-forge's.")
  endif()
endif()
