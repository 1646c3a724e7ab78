// Checks a definition's ids against each other and against the game that it is about to join.
#pragma once

#include "core/contract/reader.h"
#include "core/game/game.h"

namespace logros {

std::size_t countNodes(const Definition& definition);

/// Errors: an id that is taken, a price that no counter could pay, too many nodes. `replacing` is the node that a patch
/// rewrites.
void checkFit(Reader& reader, const Game& game, const Definition& definition, Index replacing = kNone);

}  // namespace logros
