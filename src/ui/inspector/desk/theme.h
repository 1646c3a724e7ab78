// The inspector's look, made from the few colours that the other views take from the page.
#pragma once

#include <imgui.h>

#include "ui/tree/style.h"

namespace logros::ui {

struct Palette {
  ImU32 background = IM_COL32(20, 23, 31, 255);
  ImU32 surface = IM_COL32(31, 36, 48, 255);
  ImU32 text = IM_COL32(238, 240, 246, 255);
  ImU32 muted = IM_COL32(165, 173, 192, 255);
  ImU32 border = IM_COL32(54, 61, 79, 255);
  ImU32 accent = IM_COL32(138, 167, 255, 255);
  ImU32 onAccent = IM_COL32(16, 21, 40, 255);
  ImU32 success = IM_COL32(95, 211, 154, 255);
  ImU32 danger = IM_COL32(255, 141, 138, 255);
  ImU32 warning = IM_COL32(240, 190, 90, 255);

  static constexpr const char* kName = "Colors";
  static constexpr void fields(auto& field) {
    field("background", &Palette::background);
    field("surface", &Palette::surface);
    field("text", &Palette::text);
    field("muted", &Palette::muted);
    field("border", &Palette::border);
    field("accent", &Palette::accent);
    field("onAccent", &Palette::onAccent);
    field("success", &Palette::success);
    field("danger", &Palette::danger);
    field("warning", &Palette::warning);
  }
};

/// Replaces the context's style. `scale` is ImGui's units to a CSS pixel.
void applyTheme(const Palette& palette, float scale);
TreeStyle treeStyleOf(const Palette& palette);

}  // namespace logros::ui
