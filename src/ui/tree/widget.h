// The tree canvas as a Dear ImGui widget, for a C++ game's own frame. Here the words are ImGui's text.
#pragma once

#include "ui/tree/canvas.h"

namespace logros::ui {

/// Nodes, as slots of the game; or kNone.
struct TreeInput {
  Index hovered = kNone;
  /// The widget changes nothing in the game: pass this to `buy`, or to whatever the game does instead.
  Index clicked = kNone;
};

/// Drag pans, the wheel zooms, and hovering shows a tooltip and the way to a locked node.
/// A side of 0 takes all of the room that is left.
TreeInput treeWidget(TreeCanvas& canvas, ImVec2 size = {0, 0});

}  // namespace logros::ui
