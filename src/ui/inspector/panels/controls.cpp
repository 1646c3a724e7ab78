#include "ui/inspector/panels/controls.h"

#include <algorithm>

#include "ui/draw/strokes.h"
#include "ui/views/text.h"

namespace logros::ui {

void beginPane(const Desk& desk, const char* id, ImVec2 size, ImGuiDir edge, ImGuiChildFlags flags) {
  ImGui::PushStyleColor(ImGuiCol_ChildBg, desk.palette.surface);
  ImGui::BeginChild(id, size, flags | ImGuiChildFlags_AlwaysUseWindowPadding | ImGuiChildFlags_NavFlattened);
  ImGui::PopStyleColor();
  ImVec2 min = ImGui::GetWindowPos();
  ImVec2 max(min.x + ImGui::GetWindowWidth(), min.y + ImGui::GetWindowHeight());
  if (edge == ImGuiDir_Left) max.x = min.x + px(1);
  if (edge == ImGuiDir_Up) max.y = min.y + px(1);
  if (edge == ImGuiDir_Down) min.y = max.y - px(1);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(min, max);
  list.AddRectFilled(min, max, desk.palette.border);
  list.PopClipRect();
}

void endPane() {
  ImGui::EndChild();
  ImGui::SetCursorScreenPos({ImGui::GetWindowPos().x, ImGui::GetItemRectMax().y});
}

void beginBar(const Desk& desk, const char* id) {
  ImGui::PushStyleVarY(ImGuiStyleVar_WindowPadding, px(8));
  beginPane(desk, id, {0, 0}, ImGuiDir_Down, ImGuiChildFlags_AutoResizeY);
  ImGui::PopStyleVar();
}

bool flow(float width) {
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  if (ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width > right) return false;
  ImGui::SameLine();
  return true;
}

bool flowButton(const char* label, const char* tip, bool enabled) {
  flow(widthOf(label) + 2 * ImGui::GetStyle().FramePadding.x);
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(label);
  ImGui::EndDisabled();
  if (tip) ImGui::SetItemTooltip("%s", tip);
  return pressed;
}

bool segments(const Desk& desk, std::initializer_list<const char*> labels, int& chosen, float width) {
  const Palette& palette = desk.palette;
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 end(at.x + width * static_cast<float>(labels.size()), at.y + ImGui::GetFrameHeight());
  ImGui::GetWindowDrawList()->AddRectFilled(at, end, mix(palette.surface, palette.text, 0.06F), px(6));
  const int before = chosen;
  int position = 0;
  ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, 0);
  for (const char* name : labels) {
    const bool isChosen = position == before;
    if (position > 0) ImGui::SameLine(0, 0);
    ImGui::PushStyleColor(ImGuiCol_Button, isChosen ? mix(palette.surface, palette.accent, 0.14F) : 0);
    ImGui::PushStyleColor(ImGuiCol_Border, isChosen ? mix(palette.surface, palette.accent, 0.6F) : 0);
    ImGui::PushStyleColor(ImGuiCol_Text, isChosen ? palette.accent : palette.muted);
    ImGui::PushID(position);
    if (ImGui::Button(name, {width, 0})) chosen = position;
    ImGui::PopID();
    ImGui::PopStyleColor(3);
    ++position;
  }
  ImGui::PopStyleVar();
  return chosen != before;
}

bool primaryButton(const Desk& desk, const char* label, float width) {
  const Palette& palette = desk.palette;
  ImGui::PushStyleColor(ImGuiCol_Button, palette.accent);
  ImGui::PushStyleColor(ImGuiCol_Border, palette.accent);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, mix(palette.accent, palette.text, 0.15F));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, mix(palette.accent, palette.text, 0.3F));
  ImGui::PushStyleColor(ImGuiCol_Text, palette.onAccent);
  const bool pressed = ImGui::Button(label, {width, 0});
  ImGui::PopStyleColor(5);
  return pressed;
}

bool beginChooser(const char* id, std::string_view chosen) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 pad = ImGui::GetStyle().FramePadding;
  const float width = ImGui::CalcItemWidth();
  const ImVec2 tip(at.x + width - px(14), at.y + ImGui::GetFrameHeight() / 2 + px(2));
  // Under the combo, which is see-through: once that is open, the current window is its list.
  ImDrawList& list = *ImGui::GetWindowDrawList();
  drawText({at.x + pad.x, at.y + pad.y}, width - px(32), chosen, ImGui::GetColorU32(ImGuiCol_Text));
  for (const float side : {-1.0F, 0.0F, 1.0F}) list.PathLineTo({tip.x + side * px(4), tip.y - side * side * px(4)});
  strokePath(list, ImGui::GetColorU32(ImGuiCol_TextDisabled), 1.5F * px(1));
  ImGui::PushStyleColor(ImGuiCol_FrameBg, ImU32{0});
  ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, ImGui::GetColorU32(ImGuiCol_CheckMark, 0.1F));
  ImGui::SetNextWindowSizeConstraints({std::max(width, px(220)), 0}, {std::max(width, px(220)), px(400)});
  const bool open = ImGui::BeginCombo(id, nullptr, ImGuiComboFlags_NoArrowButton);
  ImGui::PopStyleColor(2);
  return open;
}

bool pickable(std::string_view id, std::string_view label, bool selected, ImGuiSelectableFlags flags) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float room = ImGui::GetContentRegionAvail().x;
  ImGui::PushID(id.data(), id.data() + id.size());
  const bool picked = ImGui::Selectable("##row", selected, flags, {0, ImGui::GetFrameHeight()});
  ImGui::PopID();
  drawText({at.x, at.y + ImGui::GetStyle().FramePadding.y}, room, label, ImGui::GetColorU32(ImGuiCol_Text));
  return picked;
}

void heading(const Desk& desk, std::string_view title) {
  ImGui::PushFont(desk.bold, 0);
  ImGui::AlignTextToFramePadding();
  text(title);
  ImGui::PopFont();
}

void label(const Desk& desk, std::string_view name) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  drawText({at.x, at.y + ImGui::GetStyle().FramePadding.y}, px(86), name, desk.palette.muted);
  ImGui::SetCursorScreenPos({at.x + px(90), at.y});
  ImGui::SetNextItemWidth(-FLT_MIN);
}

bool beginTable(const char* id, std::initializer_list<const char*> columns, float width) {
  const auto count = static_cast<int>(columns.size());
  width = std::min(width, ImGui::GetContentRegionAvail().x / static_cast<float>(count + 1));
  if (!ImGui::BeginTable(id, count, ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_PadOuterX)) return false;
  for (int column = 0; column < count; ++column) {
    ImGui::TableSetupColumn("", column ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch,
                            column ? width : 0);
  }
  for (const char* name : columns) {
    ImGui::TableNextColumn();
    text(name, ImGuiCol_TextDisabled);
  }
  return true;
}

}  // namespace logros::ui
