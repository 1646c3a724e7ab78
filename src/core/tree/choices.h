// Sets of nodes of which a player may have only so many, and what they and exclusions shut out.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Whether an exclusion or a choice that is made stands in the way of the node's next rank.
bool isShutOut(const Game& game, const Node& node);
/// An unlocked node that shuts it out, or kNone.
Index unlockedRival(const Game& game, Index node);
/// The nodes that its first rank would shut out, were they locked.
IndexSet rivalsOf(const Game& game, Index node);
/// The same for several that are unlocked together.
IndexSet rivalsOf(const Game& game, std::span<const Index> nodes);
inline bool isContested(const Node& node) { return !node.rivals.empty() || !node.choices.empty(); }

// Within a transaction.

void linkChoice(Game& game, const ChoiceDefinition& definition, Index source);
void unlinkChoices(Game& game, Index source);
/// The node has been unlocked (1) or locked (-1).
void followChoices(Game& game, const Node& node, int step);

}  // namespace logros
