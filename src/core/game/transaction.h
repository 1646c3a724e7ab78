// All change goes through here: a command records changes, their consequences follow, and the lot commits or is undone.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Transactions nest. Only the outermost commit reaches the save and raises `state` and `page`.
void begin(Game& game);
/// The same, for progress that is put back rather than earned: see `Game::quiet`.
void beginQuietly(Game& game);
void commit(Game& game);
/// Leaves the game as it was at the matching `begin`.
void rollback(Game& game);

/// Applies a change within a transaction. If it fails, the caller must roll back.
bool record(Game& game, Verb verb, std::string_view id, Json value);
/// Records a plain write, unless the value is already so.
void recordPut(Game& game, Section section, std::string_view id, Json value);
/// Brings derived state up to date, granting the tiers and `auto` nodes that are now due.
void settle(Game& game);

void raise(Game& game, const char* type, std::string_view id, Json detail);

/// Puts a slot on its list, once.
inline void markStale(Slot& slot, std::vector<Index>& list, Index index) {
  if (slot.stale) return;
  slot.stale = true;
  list.push_back(index);
}
void wakeNodes(Game& game, std::span<const Index> nodes);
void wakePages(Game& game, std::span<const Index> pages);

}  // namespace logros
