// Repays the ranks that a player can no longer have: after an update, an import, a reset or another tab's play.
// All of it is for use within a transaction.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Those that were paid for above the node's `ranks`. Free ones stay in the save, out of sight.
void repaySurplus(Game& game, Index node);
/// Those in strict trees that could not be bought from nothing.
void mendStrictTrees(Game& game);

}  // namespace logros
