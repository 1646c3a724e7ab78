// The five states of a node, kept current as ranks and conditions change.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Locked for an unknown id.
State stateOf(const Game& game, std::string_view id);
/// Ids of the requirements that are not unlocked; of `requiresAny`, all of them if none is.
std::vector<std::string> missingRequirements(const Game& game, Index node);
/// An unlocked node on the other side of an exclusion, or kNone.
Index unlockedRival(const Game& game, Index node);
/// The same, but kNone for a node that is itself unlocked.
Index blockedBy(const Game& game, Index node);

// Within a transaction.

/// Takes a node's rank from the progress, and wakes what depends on it.
void followRank(Game& game, Index node);
void refreshNodes(Game& game);
/// Updates what the node adds to its tree's completion.
void recount(Game& game, Index node);
/// Raises `state` for each node that ends the transaction in another state than it began.
void reportStates(Game& game);

}  // namespace logros
