// Starting amounts that must be worked out: a `start` that is a formula, and a `total` stat that an update has added.
// Call all of these inside a transaction.
//
// A total counts as new if the save has its counter but not the total. To keep that test true, a total is saved
// whenever its counter is, if only as its `start`. The exception is a total that a reset clears while its counter
// stays: that begins again at 0.
//
// A mod cannot keep to that, since the game may be played and reset without it. So Section::Totals lists each total
// that a mod or an update has added, and those are never new again.
#pragma once

#include "core/model/game/game.h"

namespace logros {

/// Writes a counter's `start` to the save, unless it is 0 or the save has an amount. It does not add to totals.
void recordStart(Game& game, Index stat);
/// Call it when the save gains or loses a stat's amount. Queues the totals concerned in `Game::unstarted`.
void followStart(Game& game, Index stat);
/// Records the starting amount of a stat from `Game::unstarted`, if it needs one.
void refreshStart(Game& game, Index stat);
/// Starts each new total at the amount that its counter holds. `stat` is the total or the counter, and has just been
/// defined or had its progress loaded.
void adoptTotals(Game& game, Index stat);

}  // namespace logros
