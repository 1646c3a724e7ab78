// The ranks that a way to a node needs besides the first of each requirement.
#pragma once

#include "core/game/game.h"

namespace logros {

/// A node whose next rank brings one of these locked nodes nearer, or kNone. That is one which the player has and which
/// a requirement or a `when` asks more ranks of; or if there is none, the cheapest filler for a gate of points.
Index detourFor(const Game& game, std::span<const Index> steps);

}  // namespace logros
