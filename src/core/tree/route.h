// The way to a locked node by requirements alone. `core/play/path.h` holds it against conditions and exclusions.
#pragma once

#include "core/tree/closure.h"

namespace logros {

/// The target, and the nodes above it that are neither unlocked, hidden nor cut off. Empty if the target is not such.
IndexSet regionBefore(const Game& game, Index target);
/// The closure's breadth-first route within the region: shortest for pure all-of or any-of graphs. Empty if none.
std::vector<Index> routeTo(const Game& game, const IndexSet& region, Index target);

}  // namespace logros
