#include "core/storage/transfer.h"

#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/game/recording.h"
#include "core/loading/upgrade.h"
#include "core/play/transaction.h"
#include "core/storage/record.h"

namespace logros {

std::string exportSave(const Game& game) {
  const double version = game.progress.get(Section::About, kVersion).number(game.version);
  return writeJson(checkpointOf(game, version, writeSnapshot(game.progress)));
}

std::optional<std::string> exportReplaced(const Game& game) {
  const Json& replaced = game.progress.get(Section::About, kReplaced);
  if (replaced.isNull()) return std::nullopt;
  return writeJson(checkpointOf(game, replaced["version"].number(game.version), replaced["progress"]));
}

Result<VersionedProgress> checkImport(const Game& game, const std::string& text) {
  Record record = readRecord(text);
  const auto refuse = [](std::string_view cause) { return refusal(concat({"cannot import this save: ", cause})); };
  if (record.kind == Record::Kind::Batch) return refuse("it holds changes, not a whole save.");
  if (record.kind != Record::Kind::Checkpoint) return refuse(record.fault);
  Json& json = record.checkpoint.json;
  if (json["game"].string() != game.id) {
    return refuse(concat({"it belongs to the game ", quote(json["game"].string()), ", not ", quote(game.id), "."}));
  }
  const double version = json["version"].number();
  if (version > game.version) {
    return refuse(concat({"it is from version ", numberText(version), " of the game, and this is version ",
                          numberText(game.version), "."}));
  }
  return VersionedProgress{version, {std::move(*json.find("progress"))}, version < game.version};
}

Error checkMigrated(const Snapshot& progress) {
  Reader reader;
  checkSnapshot(reader, progress);
  return reader.failed() ? refusal("migrate gave invalid progress: " + reader.firstError(progress)) : Error();
}

Error importProgress(Game& game, Snapshot progress) {
  if (Error error = checkMigrated(progress)) return error;
  begin(game);
  record(game, change::Import{std::move(progress)});
  // Matters only over a save that could not be migrated, whose version the imported progress must not inherit.
  record(game, change::Upgrade{game.version});
  upgradeProgress(game);
  commit(game);
  return {};
}

}  // namespace logros
