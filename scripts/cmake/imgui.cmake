# logros::imgui, for a project that brings no Dear ImGui of its own. One configuration serves every entry: the players'
# tree calls only ImDrawList, so the linker leaves windows, widgets and fonts out of their download.
logros_find_imgui(imgui_folder)
add_library(logros_imgui STATIC
  ${imgui_folder}/imgui.cpp ${imgui_folder}/imgui_draw.cpp ${imgui_folder}/imgui_tables.cpp ${imgui_folder}/imgui_widgets.cpp)
add_library(logros::imgui ALIAS logros_imgui)
target_include_directories(logros_imgui SYSTEM PUBLIC ${imgui_folder})
target_compile_features(logros_imgui PUBLIC cxx_std_20)
target_compile_definitions(logros_imgui PUBLIC
  ImDrawIdx=unsigned IMGUI_USE_WCHAR32 IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS)
if(EMSCRIPTEN)
  target_compile_definitions(logros_imgui PUBLIC IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS)
endif()
