#include "ui/views/trophy.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "ui/draw/strokes.h"
#include "ui/views/text.h"

namespace logros::ui {

void drawTrophy(ImDrawList& list, ImVec2 corner, float size, ImU32 color) {
  constexpr float kPi = std::numbers::pi_v<float>;
  const auto at = [&](float x, float y) { return ImVec2(corner.x + x * size, corner.y + y * size); };
  list.PathLineTo(at(0.24F, 0.08F));
  list.PathLineTo(at(0.76F, 0.08F));
  list.PathArcTo(at(0.5F, 0.36F), 0.26F * size, 0, kPi);
  list.PathFillConvex(color);
  for (const float side : {0.0F, 1.0F}) {
    list.PathArcTo(at(0.24F + side * 0.52F, 0.29F), 0.13F * size, kPi * (0.5F + side), kPi * (1.5F + side));
    strokePath(list, color, 0.06F * size);
  }
  list.AddRectFilled(at(0.45F, 0.6F), at(0.55F, 0.8F), color);
  list.AddRectFilled(at(0.28F, 0.78F), at(0.72F, 0.92F), color, 0.04F * size);
}

Columns columnsFor(float least) {
  const float gap = px(10);
  const float room = std::max(ImGui::GetContentRegionAvail().x, px(120));
  const int count = std::max(1, static_cast<int>((room + gap) / (least + gap)));
  return {count, std::floor((room + gap) / static_cast<float>(count) - gap), gap};
}

}  // namespace logros::ui
