// A save as text that a player can carry to another device.
#pragma once

#include "core/base/outcome.h"
#include "core/game/game.h"

namespace logros {

std::string exportSave(const Game& game);
/// What the last import replaced, as an export; or empty.
std::string exportReplaced(const Game& game);

/// Changes nothing. Gives {version, progress, older}, where `older` says that `migrate` should see it first.
Outcome checkImport(const Game& game, const std::string& text);
/// Replaces all progress, keeping the old for `exportReplaced`.
Outcome importProgress(Game& game, const Json& progress);

/// An error if what `migrate` returned is not valid progress.
Outcome checkMigrated(const Json& progress);

}  // namespace logros
