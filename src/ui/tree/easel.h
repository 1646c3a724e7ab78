// What the painters of links and of nodes share.
#pragma once

#include "ui/tree/canvas.h"
#include "ui/tree/pen.h"

namespace logros::ui {

// Levels of detail, by a node's height in pixels of the view.
inline constexpr double kLeastForMarks = 20;
inline constexpr double kLeastForBorders = 12;

struct Easel {
  Pen pen;
  const TreeCanvas& canvas;
  const Projection& projection;
  const Scene& scene = canvas.scene();
  const TreeStyle& style = canvas.style;

  /// For what has nothing to do with the node that is pointed at. It stays opaque, since links lie on each other.
  ImU32 dimmed(ImU32 color) const { return mix(color, style.dim.fill, 0.68); }
};

/// The links into these items.
void paintLinks(Easel& easel, const std::vector<Index>& items);
void paintNode(Easel& easel, Index item);

}  // namespace logros::ui
