// A set's item that a node's reward gave may have been given by something else too. A refund takes it back only from a
// player who has no other right to it.
#pragma once

#include "core/game/game.h"

namespace logros {

/// `part` is the item, under the id of its set. These two look through the whole game.
bool isGivenByNode(const Game& game, const Json& part, const IndexSet& except);
/// Whether an achievement, a tier or a page that the player has pays it.
bool isEarnedForGood(const Game& game, const Json& part);

}  // namespace logros
