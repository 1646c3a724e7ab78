// A save as text that a player can carry to another device.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Progress, with the version of the game that it was saved by.
struct VersionedProgress {
  double version = 0;
  Snapshot progress;
  bool older = false;

  static constexpr const char* kName = "VersionedProgress";
  static constexpr void fields(auto& field) {
    field("version", &VersionedProgress::version);
    field("progress", &VersionedProgress::progress);
    field("older", &VersionedProgress::older, "The game has a later version, so `migrate` should see this first.");
  }
};

/// All progress as text, for `load` or `importSave`.
std::string exportSave(const Game& game);
/// What the last import replaced, as an export.
std::optional<std::string> exportReplaced(const Game& game);

/// Changes nothing.
Result<VersionedProgress> checkImport(const Game& game, const std::string& text);
/// Replaces all progress, keeping the old for `exportReplaced`.
Error importProgress(Game& game, Snapshot progress);

/// An error if what `migrate` returned is not valid progress.
Error checkMigrated(const Snapshot& progress);

}  // namespace logros
