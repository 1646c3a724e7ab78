// The tree canvas as a Dear ImGui widget, for a C++ game's own frame. Here the words are ImGui's text.
#pragma once

#include "ui/tree/canvas.h"

namespace logros::ui {

struct TreeInput {
  /// Nodes, as slots of the game; or kNone.
  Index hovered = kNone;
  Index clicked = kNone;

  /// Empty unless a node was clicked. The widget changes nothing: pass this to `nodes::buy`, or do something else.
  std::string clickedId(const Game& game) const { return clicked == kNone ? "" : game.nodes.id(clicked); }
};

/// Drag pans, the wheel zooms, and hovering shows a tooltip and the way to a locked node.
/// A side of 0 takes all of the room that is left.
TreeInput treeWidget(TreeCanvas& canvas, ImVec2 size = {0, 0});

}  // namespace logros::ui
