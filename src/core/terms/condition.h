// Whether a `when` holds. These functions recurse, no deeper than the JSON that the condition was read from.
#pragma once

#include "core/game/game.h"

namespace logros {

/// With `negated`, whether its opposite holds. A term that names an unknown id is false either way.
bool holds(const Game& game, const Condition& condition, bool negated = false);

/// Resolves the condition's ids, and has the node woken when its answer may have changed.
void watchCondition(Game& game, Condition& condition, Index node);
void unwatchCondition(Game& game, const Condition& condition, Index node);

}  // namespace logros
