// Keeps what happens while a visit waits for its mods and modifiers (see `sources.h`), and has it replayed when one
// returns. Outside that wait, these do nothing.
#pragma once

#include "core/model/game/game.h"

namespace logros {

/// Call it when the wait begins, before any income is paid.
void beginKeepingPlay(Game& game);
/// After `stats.add` or `stats.set`, whose changes are those from the position `begin`.
void noteCountCall(Game& game, std::string_view stat, bool sets, double amount, std::size_t begin);
/// At the end of the outermost transaction.
void keepForReplay(Game& game);

/// If this mod has returned, and all of the visit is to be replayed with it: the progress that the replay starts from.
/// Else null.
Progress* startOfReplayWith(Game& game, Index source);

/// The kept transactions no longer tell the whole story, as when another tab has played. From now on, only income is
/// corrected. Corrections that have been made stay.
void stopCorrectingPlay(Game& game);
/// The same if the player has acted yet. Call it when the rules change in a way that a replay cannot undo.
void noteRulesChanged(Game& game);

/// Corrects the income first, and then what follows from the player's actions. The two are recorded apart: another tab
/// may make the same correction of income, which then counts once, while this tab's play is its own.
void replayVisit(Game& game);

}  // namespace logros
