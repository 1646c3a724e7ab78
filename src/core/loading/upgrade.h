// Carries progress over to a changed definition: `formerIds` and `retired`. Each takes effect once, as a saved change.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Within a transaction. A former id that the game still defines is left alone.
void claimFormerStat(Game& game, Index stat);
void claimFormerCard(Game& game, Index card);
void claimFormerNode(Game& game, Index node);
void claimFormerAchievement(Game& game, Index achievement);
void repayRetired(Game& game);
/// All of the above, for progress that has just been loaded.
void upgradeProgress(Game& game);

}  // namespace logros
