#pragma once

#include "ui/inspector/forms/spot.h"

namespace logros::ui {

/// For a node: a plot by rank of each currency whose amount changes, with all else as it is in the game now.
void drawPricePlot(const Spot& spot);

}  // namespace logros::ui
