// Trophy cards: best scores, and the tiers that they earn.
#pragma once

#include "core/base/outcome.h"
#include "core/game/game.h"

namespace logros {

/// Gives {record, tier, earned}.
Outcome submit(Game& game, std::string_view id, double score);

/// The tier's position, from the easiest, or kNone.
Index findTier(const Card& card, std::string_view tier);
int decimalsOf(const Game& game, const Card& card);

// For the rest of the core.

Index defineCard(Game& game, CardDefinition definition, Index source);
void undefineCard(Game& game, Index card);
/// Looks at the stale cards: takes scores from their stats, and grants the tiers that are due.
void refreshCards(Game& game);

}  // namespace logros
