# One module for each entry of the package, linked from the same libraries.
function(logros_module name)
  cmake_parse_arguments(PARSE_ARGV 1 MODULE "" "" "SOURCES;LIBRARIES")
  add_executable(wasm_${name} engine.cpp ${MODULE_SOURCES})
  target_link_libraries(wasm_${name} PRIVATE logros::core ${MODULE_LIBRARIES})
  set_target_properties(wasm_${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs)
  logros_finish_wasm(wasm_${name} ${name})
endfunction()

logros_module(core SOURCES no-printf.cpp)
if(LOGROS_UI)
  # The page reads pixels, and Dear ImGui's buffers, where they lie.
  add_link_options(-sEXPORTED_RUNTIME_METHODS=HEAPU8)
  logros_module(logros SOURCES tree-canvas.cpp LIBRARIES logros::ui)
  logros_module(dev SOURCES tree-canvas.cpp draw-data.cpp design.cpp inspector.cpp imgui-platform.cpp browser-font.cpp
                LIBRARIES logros::ui)

  # Not shipped: `scripts/contract` runs it. It needs the declarations of logros::ui, and none of its code.
  add_executable(wasm_contract contract.cpp)
  target_link_libraries(wasm_contract PRIVATE logros::core ${LOGROS_IMGUI_TARGET})
  set_target_properties(wasm_contract PROPERTIES OUTPUT_NAME contract SUFFIX .mjs)
endif()
