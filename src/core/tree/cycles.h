#pragma once

#include <optional>
#include <vector>

#include "core/game/game.h"

namespace logros {

/// A cycle with no way in that the newly linked nodes have made. An id that nothing defines counts as a way in, since a
/// mod may yet bring it.
std::optional<Problem> findCycle(const Game& game, const std::vector<Index>& linked);

}  // namespace logros
