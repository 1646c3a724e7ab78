// What a rule does within a transaction: it records changes, raises events, and wakes what must be looked at again.
// `core/play/transaction.h` opens the transaction, and sees to what was woken.
#pragma once

#include <span>

#include "core/game/game.h"

namespace logros {

/// Applies a change, or if it clashes, none of it.
bool record(Game& game, Change change);
/// Records a plain write, unless the value is already so. False if the save has no room for it.
bool recordPut(Game& game, Section section, std::string_view id, Json value);

void raise(Game& game, event::Any event);
/// Makes warnings and events of the faults that play has met.
void tellFaults(Game& game);

/// Puts a slot on its list, once.
inline void markStale(Slot& slot, std::vector<Index>& list, Index index) {
  if (slot.stale) return;
  slot.stale = true;
  list.push_back(index);
}
void wakeStats(Game& game, std::span<const Index> stats);
void wakeCards(Game& game, std::span<const Index> cards);
void wakeNodes(Game& game, std::span<const Index> nodes);
/// By their `Gate`.
void wakeGates(Game& game, std::span<const Index> gates);
void wakePages(Game& game, std::span<const Index> pages);
/// Whatever has a formula that names it.
void wakeReaders(Game& game, const Slot& subject);
/// The values that they are aimed at.
void wakeTargets(Game& game, const Effects& effects);

}  // namespace logros
