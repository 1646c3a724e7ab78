// Runs a replay as a trial, and records only how it differs from what was played.
#pragma once

#include "core/features/replay/replay.h"

namespace logros {

struct Corrections {
  Transaction changes;
  /// Those that tell of what the changes earn.
  std::vector<event::Any> events;
};

/// Leaves the game as it was. Gives none if the player's own actions could not have happened in the replay.
Corrections tryReplay(Game& game, Replay& replay);
void recordCorrections(Game& game, Corrections corrections);

}  // namespace logros
