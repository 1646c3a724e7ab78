// Gaining ranks, and setting them outright. A `node` may be kNone, for an id that the game does not have.
#pragma once

#include "core/base/outcome.h"
#include "core/game/game.h"

namespace logros {

/// Grants the next rank for free, also of a node that is secret until unlocked. False if it is not open.
bool unlock(Game& game, Index node);
/// Pays for the next rank and grants it, as one step. False if `whyNot` gives a reason.
bool buy(Game& game, Index node);
/// Null, or {reason} with: "unknown", "hidden", "maxed", "blocked" {by}, "locked" {missing}, "condition" {unmet},
/// or "price" {short}.
Json whyNot(const Game& game, Index node);

/// Makes exactly these nodes of the tree unlocked. Checks nothing, repays nothing, and raises only `state`.
/// `ids` is a list or a comma-separated string.
Outcome setUnlocked(Game& game, Index tree, const Json& ids);
std::vector<std::string> unlockedIds(const Game& game, Index tree);

/// The research bar, clamped to between 0 and 1.
Outcome setResearch(Game& game, Index node, double fraction);
double researchOf(const Game& game, const Node& node);

// For the rest of the core.

void unlockAutomatically(Game& game, Index node);

}  // namespace logros
