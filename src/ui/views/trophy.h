// What the grids of cards and of achievements share.
#pragma once

#include <imgui.h>

namespace logros::ui {

void drawTrophy(ImDrawList& list, ImVec2 corner, float size, ImU32 color);

struct Columns {
  int count = 1;
  float width = 0;
  float gap = 0;
};
/// As many of at least this width as the window has room for.
Columns columnsFor(float least);

}  // namespace logros::ui
