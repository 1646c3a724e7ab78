// Trophy cards: best scores, and the tiers that they earn. What changes them is for use within a transaction.
#pragma once

#include "core/game/game.h"

namespace logros {

/// The tier's position, from the easiest, or kNone.
Index findTier(const Card& card, std::string_view tier);
int decimalsOf(const Game& game, const Card& card);
/// False for one that takes a real counter or a value as it is.
bool isRounded(const Game& game, const Card& card);
/// Nothing until there has been a score.
std::optional<double> bestOf(const Game& game, const Card& card);

bool isHidden(const Game& game, const Card& card);

/// Gives whether it is a record. With an error, it has recorded nothing.
Result<bool> recordScore(Game& game, Index card, double score);

/// The caller wires it.
Index defineCard(Game& game, CardDefinition definition, Index source);
void undefineCard(Game& game, Index card);
/// Takes the tiers that a card holds from the progress, and wakes what depends on it. `card` may be kNone.
void followCard(Game& game, Index card);
/// Looks at the stale cards: takes scores from their stats, and grants the tiers that are due.
void refreshCards(Game& game);

}  // namespace logros
