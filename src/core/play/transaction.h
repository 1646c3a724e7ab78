// All change goes through here: a rule records changes, their consequences follow, and the lot commits or is undone.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Transactions nest. Only the outermost commit reaches the save and raises `state` and `page`.
void begin(Game& game);
/// The same, for progress that is put back rather than earned: see `Game::Manner`.
void beginQuietly(Game& game);
/// The same, for progress from before the game had Logros. The achievements that follow from it await `catchUp`.
void beginBringing(Game& game);
void commit(Game& game);
/// Leaves the game as it was at the matching `begin`.
void rollback(Game& game);

/// All of `action` or, if it gives false, none of it.
bool allOrNothing(Game& game, const auto& action, void (*open)(Game&) = begin) {
  // A guard, for a game that is built with exceptions and throws one through here.
  struct Guard {
    Game& game;
    bool keep = false;
    ~Guard() { (keep ? commit : rollback)(game); }
  };
  open(game);
  Guard guard{game};
  guard.keep = action();
  return guard.keep;
}

/// A transaction of no changes, for what the time or `Game::Manner::putOff` has left due.
inline void catchUp(Game& game) {
  begin(game);
  commit(game);
}

inline bool inTransaction(const Game& game) { return !game.marks.empty(); }

}  // namespace logros
