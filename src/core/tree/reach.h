// Which nodes can still be unlocked: the closure from the unlocked nodes, skipping blocked ones.
// Recomputing it would cost the whole game at each unlock, so it is repaired round what changed.
#pragma once

#include <vector>

#include "core/game/game.h"

namespace logros {

/// `doubtful` are reachable nodes that may have lost their reason to be; `changed` are any that may have gained one.
void updateReach(Game& game, std::vector<Index>& doubtful, const std::vector<Index>& changed);

}  // namespace logros
