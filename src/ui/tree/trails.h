// The links along which light runs when a node is unlocked.
#pragma once

#include "ui/tree/canvas.h"

namespace logros::ui {

struct Trail {
  std::string opens;
  std::vector<Point> points;

  static constexpr const char* kName = "Trail";
  static constexpr void fields(auto& field) {
    field("opens", &Trail::opens, "The available node that it leads to. Empty if it leads into the unlocked one.");
    field("points", &Trail::points, "In the order of travel. A link that is not drawn has none.");
  }
};

/// From the unlocked nodes that it stands on, and on to the available ones that stand on it.
std::vector<Trail> trailsOf(const TreeCanvas& canvas, Index item);

}  // namespace logros::ui
