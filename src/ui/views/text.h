// Text and measures for the ImGui views. A player's or an author's text never passes through a format string.
#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

namespace logros::ui {

/// Dear ImGui neither joins letters nor writes right to left. A host that can draw such runs whole sets this, to
/// replace each with a character that its font then draws as the run. See `ui/views/text_runs.h`.
inline std::string (*textShaper)(std::string_view text) = nullptr;
std::string shaped(std::string_view text);

/// The title after its icon, if that is an emoji and the host has a `textShaper`: ImGui's own font has none.
std::string withEmoji(std::string_view icon, std::string_view title);

/// A length at the screen's scale, in whole pixels.
float px(float length);

void text(std::string_view text, ImGuiCol color = ImGuiCol_Text);
void wrappedText(std::string_view text, ImU32 color);
/// One line at a point of the window, ending in dots if it is wider than `width`. Gives the width drawn.
float drawText(ImVec2 at, float width, std::string_view text, ImU32 color);
float widthOf(std::string_view text);
/// Makes the font this many times its usual size, until `ImGui::PopFont`.
void pushTextSize(float factor, ImFont* font = nullptr);

/// A thin rounded bar, as one item. A width of 0 takes the room that is left.
void meter(double fraction, ImU32 color, float width = 0);

}  // namespace logros::ui
