// Dear ImGui 1.92.8 swapped the last two arguments of PathStroke and AddRect. A game brings its own version, so these
// take one order and serve both.
#pragma once

#include <imgui.h>

namespace logros::ui {

// The swap came in 19276, part of the way to 1.92.8, and games also follow the branch between releases.
#if IMGUI_VERSION_NUM >= 19276

inline void strokePath(ImDrawList& list, ImU32 color, float thickness, ImDrawFlags flags = 0) {
  list.PathStroke(color, thickness, flags);
}

inline void strokeRect(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 color, float rounding, float thickness) {
  list.AddRect(min, max, color, rounding, thickness);
}

#else

inline void strokePath(ImDrawList& list, ImU32 color, float thickness, ImDrawFlags flags = 0) {
  list.PathStroke(color, flags, thickness);
}

inline void strokeRect(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 color, float rounding, float thickness) {
  list.AddRect(min, max, color, rounding, ImDrawFlags_None, thickness);
}

#endif

}  // namespace logros::ui
