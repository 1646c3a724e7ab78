#include "ui/inspector/desk/theme.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "ui/views/text.h"

namespace logros::ui {
namespace {

void setSizes(ImGuiStyle& style, float scale) {
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 5};
  style.ItemSpacing = {6, 6};
  style.ItemInnerSpacing = {6, 4};
  style.CellPadding = {6, 3};
  style.FrameRounding = style.GrabRounding = style.WindowRounding = 6;
  style.PopupRounding = style.ScrollbarRounding = 8;
  style.ScrollbarSize = 11;
  style.ScaleAllSizes(scale);
  style.FrameBorderSize = style.PopupBorderSize = std::max(1.0F, std::floor(scale));
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.FontSizeBase = 17;
  style.FontScaleDpi = scale;
  style.DisabledAlpha = 0.45F;
  // Frames are drawn only on input, so nothing may wait for time to pass.
  style.HoverFlagsForTooltipMouse = ImGuiHoveredFlags_DelayNone | ImGuiHoveredFlags_AllowWhenDisabled;
  style.HoverFlagsForTooltipNav = ImGuiHoveredFlags_DelayNone | ImGuiHoveredFlags_AllowWhenDisabled;
}

}  // namespace

void applyTheme(const Palette& palette, float scale) {
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
  setSizes(style, scale);
  const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  const ImU32 clear = palette.accent & ~IM_COL32_A_MASK;
  paint(palette.text, {ImGuiCol_Text, ImGuiCol_InputTextCursor});
  paint(mix(palette.muted, palette.surface, 0.12F), {ImGuiCol_TextDisabled});
  paint(palette.background, {ImGuiCol_WindowBg});
  paint(palette.surface, {ImGuiCol_PopupBg, ImGuiCol_FrameBg, ImGuiCol_FrameBgActive, ImGuiCol_Button});
  paint(palette.border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderLight,
                         ImGuiCol_TableBorderStrong});
  paint(mix(palette.surface, palette.accent, 0.1F),
        {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
  paint(mix(palette.surface, palette.accent, 0.2F), {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive});
  paint(palette.muted, {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(palette.accent, {ImGuiCol_CheckMark, ImGuiCol_NavCursor, ImGuiCol_TextLink});
  paint(palette.success, {ImGuiCol_PlotHistogram});
  paint(mix(clear, palette.accent, 0.35F), {ImGuiCol_TextSelectedBg});
  paint(clear, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableHeaderBg});
}

TreeStyle treeStyleOf(const Palette& palette) {
  const ImU32 closed = mix(palette.border, palette.danger, 0.45F);
  const ImU32 locked = mix(palette.border, palette.muted, 0.4F);
  TreeStyle style;
  style.cards = {{{{palette.border, palette.background, px(1)},
                   {closed, palette.background, px(1)},
                   {locked, palette.surface, px(1)},
                   {palette.accent, mix(palette.surface, palette.accent, 0.1F), px(2)},
                   {palette.success, mix(palette.surface, palette.success, 0.14F), px(2)}}}};
  style.links = {{{{palette.border, 0, px(1), px(3)},
                   {closed, 0, px(1), px(3)},
                   {locked, 0, px(2)},
                   {palette.accent, 0, px(2)},
                   {palette.success, 0, px(3)}}}};
  style.emphases = {{{{palette.warning, 0, px(3)},
                      {palette.warning, 0, px(3)},
                      {palette.danger, 0, px(3)},
                      {palette.text, 0, px(2)},
                      {palette.danger, 0, px(2)}}}};
  style.dim.fill = palette.background;
  style.band = {palette.border, mix(palette.text & ~IM_COL32_A_MASK, palette.text, 0.04F), px(1)};
  style.cardRadius = px(10);
  style.mark = {0, palette.surface, px(18)};
  style.shadow = {0, IM_COL32(0, 0, 0, 24), px(2)};
  return style;
}

}  // namespace logros::ui
