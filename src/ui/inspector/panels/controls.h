// The few controls and containers that the inspector adds to Dear ImGui's.
#pragma once

#include <initializer_list>
#include <string_view>

#include "ui/inspector/desk/desk.h"

namespace logros::ui {

/// A padded area on the surface colour, with a rule along one edge. Panes stack with no gap.
void beginPane(const Desk& desk, const char* id, ImVec2 size, ImGuiDir edge, ImGuiChildFlags flags = 0);
void endPane();
/// A pane as tall as its controls. It too ends with `endPane`.
void beginBar(const Desk& desk, const char* id);
/// Stays on this line if an item of this width fits there, and gives whether it did.
bool flow(float width);
/// A button that follows the last item, or wraps.
bool flowButton(const char* label, const char* tip = nullptr, bool enabled = true);

/// One of a few choices. Gives whether `chosen` changed.
bool segments(const Desk& desk, std::initializer_list<const char*> labels, int& chosen, float width);
bool primaryButton(const Desk& desk, const char* label, float width = 0);
/// A drop-down list that shows the author's text. If it is open, end it with `ImGui::EndCombo`.
bool beginChooser(const char* id, std::string_view chosen);
/// A selectable row of the author's text.
bool pickable(std::string_view id, std::string_view label, bool selected, ImGuiSelectableFlags flags = 0);
void heading(const Desk& desk, std::string_view title);
/// Starts a row of a form: the label, then the cursor and the width for its control.
void label(const Desk& desk, std::string_view name);
/// A table whose first column takes the room that the others, `width` each, leave.
bool beginTable(const char* id, std::initializer_list<const char*> columns, float width);

}  // namespace logros::ui
