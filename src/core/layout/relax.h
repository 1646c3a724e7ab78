// Finds a rough arrangement in near linear time, by drawing each node towards its neighbours.
#pragma once

#include "core/layout/sheet.h"

namespace logros::layout {

/// Replaces the sheet's breadths. Attempt 0 starts from the author's order, and each other from an order of its own.
void relax(Sheet& sheet, Index attempt);

}  // namespace logros::layout
