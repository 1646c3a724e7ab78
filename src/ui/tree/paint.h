// Draws a tree's bands, links and cards, without their words. It needs a draw list, but no Dear ImGui context.
#pragma once

#include "ui/tree/canvas.h"
#include "ui/tree/pen.h"

namespace logros::ui {

/// Only what touches the clip is drawn, in less detail the further out the zoom is.
void paintTree(ImDrawList& list, const TreeCanvas& canvas, const Projection& projection);

/// The camera's bounds as dots, filling `area` of the list: at most one to a spot, however many nodes there are.
void paintOverview(ImDrawList& list, const TreeCanvas& canvas, const Box& area, double density);

}  // namespace logros::ui
