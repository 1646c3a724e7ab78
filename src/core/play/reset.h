// Starting over.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Clears all progress, that of absent mods too, and repays nothing. `keep` lists what stays: a `keptBy` of
/// `kSavedSections`, or the id of one stat, card, achievement or tree.
Error resetProgress(Game& game, const std::vector<std::string>& keep);

}  // namespace logros
