# One module for each entry of the package, linked from the same libraries.
function(logros_module name)
  cmake_parse_arguments(PARSE_ARGV 1 MODULE "" "" "SOURCES;LIBRARIES")
  add_executable(wasm_${name} engine.cpp ${MODULE_SOURCES})
  target_link_libraries(wasm_${name} PRIVATE logros::core ${MODULE_LIBRARIES})
  set_target_properties(wasm_${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs)
endfunction()

logros_module(core)
logros_module(logros)
logros_module(dev)
