cmake_minimum_required(VERSION 3.24)
project(logros VERSION 0.1.0 LANGUAGES CXX)

option(LOGROS_UI "Build logros::ui, which needs Dear ImGui" ON)
option(LOGROS_TESTS "Build the GoogleTest suite (native builds only)" ${PROJECT_IS_TOP_LEVEL})

include(scripts/cmake/libraries.cmake)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  if(EMSCRIPTEN)
    include(scripts/cmake/wasm-flags.cmake)
  endif()
endif()

# A static library logros::NAME of every source under src/NAME.
function(logros_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(logros_${name} STATIC ${sources})
  add_library(logros::${name} ALIAS logros_${name})
  target_compile_features(logros_${name} PUBLIC cxx_std_20)
  target_include_directories(logros_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  if(NOT MSVC)
    target_compile_options(logros_${name} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
  endif()
  if(PROJECT_IS_TOP_LEVEL AND EMSCRIPTEN)
    # Parsing these is most of the time that a small file takes.
    target_precompile_headers(logros_${name} PRIVATE <algorithm> <array> <cmath> <optional> <span> <string> <vector>)
  endif()
endfunction()

logros_library(core)
logros_find_rapidjson(rapidjson_include)
target_include_directories(logros_core SYSTEM PRIVATE ${rapidjson_include})

if(PROJECT_IS_TOP_LEVEL AND EMSCRIPTEN)
  add_subdirectory(bindings)
elseif(LOGROS_TESTS AND NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests)
endif()
