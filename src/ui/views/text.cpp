#include "ui/views/text.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace logros::ui {

std::string shaped(std::string_view text) { return textShaper ? textShaper(text) : std::string(text); }

std::string withEmoji(std::string_view icon, std::string_view title) {
  const bool isEmoji = !icon.empty() && (icon[0] & 0x80) != 0 && icon.find('.') == std::string_view::npos;
  return isEmoji && textShaper ? concat({icon, " ", title}) : std::string(title);
}

float px(float length) { return std::round(length * ImGui::GetStyle().FontScaleDpi); }

void text(std::string_view text, ImGuiCol color) {
  ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(color));
  ImGui::TextUnformatted(shaped(text).c_str());
  ImGui::PopStyleColor();
}

void wrappedText(std::string_view text, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(shaped(text).c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

float widthOf(std::string_view text) { return ImGui::CalcTextSize(shaped(text).c_str()).x; }

float drawText(ImVec2 at, float width, std::string_view text, ImU32 color) {
  std::string line = shaped(text.substr(0, text.find('\n')));
  if (ImGui::CalcTextSize(line.c_str()).x > width) {
    const char* rest = nullptr;
    const float room = std::max(width - widthOf("..."), 1.0F);
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, line.c_str(), nullptr, &rest);
    // A run that is one wide character is clipped instead.
    if (rest != line.c_str()) line = line.substr(0, rest - line.c_str()) + "...";
  }
  const ImVec4 clip(at.x - 2, at.y - 2, at.x + width, at.y + 2 * ImGui::GetFontSize());
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, at, color, line.c_str(), nullptr, 0, &clip);
  return std::min(width, ImGui::CalcTextSize(line.c_str()).x);
}

void pushTextSize(float factor, ImFont* font) {
  ImGui::PushFont(font, std::round(ImGui::GetStyle().FontSizeBase * factor));
}

void meter(double fraction, ImU32 color, float width) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size(width > 0 ? width : ImGui::GetContentRegionAvail().x, px(7));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at, {at.x + size.x, at.y + size.y}, ImGui::GetColorU32(ImGuiCol_Text, 0.12F), size.y);
  const float filled = std::max(size.y, size.x * static_cast<float>(std::min(fraction, 1.0)));
  if (fraction > 0) list.AddRectFilled(at, {at.x + filled, at.y + size.y}, color, size.y);
  ImGui::Dummy(size);
}

}  // namespace logros::ui
