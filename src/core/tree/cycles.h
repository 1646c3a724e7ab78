#pragma once

#include <optional>
#include <vector>

#include "core/game/game.h"

namespace logros {

/// Brings `Node::turn` up to date for newly linked nodes. If they have made a cycle with no way in, gives that and
/// changes nothing. An id that nothing defines counts as a way in, since a mod may yet bring it.
std::optional<Problem> orderNodes(Game& game, const std::vector<Index>& linked);

}  // namespace logros
