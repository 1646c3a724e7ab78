// Keeps what happens while a visit waits for its mods and modifiers (see `sources.h`), and has it replayed when one
// returns. Outside that wait, these do nothing.
#pragma once

#include "core/model/game/game.h"

namespace logros {

/// Call it when the wait begins, before any income is paid.
void beginKeepingPlay(Game& game);
inline bool keepsPlay(const Game& game) {
  const std::optional<Waiting>& waiting = game.timing.waiting;
  return waiting && (waiting->forIncome || waiting->forPlay);
}
/// After `stats.add` or `stats.set`, whose changes are those from the position `begin`.
void noteCountCall(Game& game, std::string_view stat, bool sets, double amount, std::size_t begin);
/// At the end of the outermost transaction.
void keepForReplay(Game& game);
/// Call it when a store has written the merged save into the progress, and the undo log has only those writes.
void keepMerge(Game& game);
/// Has `played` replayed, after a merge that changes what it should have paid. See `payAgainAfter`.
void replayAfterMerge(Game& game, const Played& played);

/// If this mod has returned, and all of the visit is to be replayed with it: the progress that the replay starts from.
/// Else null.
const Progress* startOfReplayWith(const Game& game, Index source);
/// Has the replay go as if the change had been made before the visit.
void applyAtReplayStart(Game& game, const Change& change);

/// Call it when the rules change in a way that a replay cannot undo. If the player has acted yet, only income is
/// corrected from now on. Corrections that have been made stay.
void noteRulesChanged(Game& game);

/// Corrects the income first, and then what follows from the player's actions. The two are recorded apart: another tab
/// may make the same correction of income, which then counts once, while this tab's play is its own.
void replayVisit(Game& game);

}  // namespace logros
