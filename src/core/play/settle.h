// The one place that knows every rule: it lets each in turn answer what the others have done.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Brings derived state up to date, granting the tiers, achievements and `auto` nodes that are now due.
void settle(Game& game);

}  // namespace logros
