#pragma once

#include "core/model/game/game.h"

namespace logros {

/// A recorded change lists the totals and the quests' counts that its gain went to, and lacks those of a mod that had
/// yet to load. This gives the actions with those put in. The undo log of `recorded` has the original transaction's
/// writes. Call it within a transaction.
Transaction withLateTotals(Game& game, const Transaction& actions, const Progress& recorded);

/// What the changes add to counters directly, and not through a reward's `gains`.
Price amountsIn(std::span<const Change> changes);

}  // namespace logros
