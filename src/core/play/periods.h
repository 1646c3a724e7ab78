// The time, and the scopes that it resets.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Gives whether a transaction is due for it, as when a period may have ended. That need record nothing.
bool setTime(Game& game, double now);
/// Within a transaction: resets those of the stale scopes whose period is over, and has each pick its achievements.
void refreshScopes(Game& game);
/// Has the scopes that the clock resets looked at again, as when they may have new members.
void wakeClocks(Game& game);

}  // namespace logros
