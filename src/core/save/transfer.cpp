#include "core/save/transfer.h"

#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/game/transaction.h"
#include "core/save/record.h"
#include "core/save/snapshot.h"
#include "core/save/upgrade.h"

namespace logros {

std::string exportSave(const Game& game) {
  const double version = game.progress.get(Section::About, kVersion).number(game.version);
  return writeJson(checkpointOf(game, version, writeSnapshot(game.progress)));
}

std::string exportReplaced(const Game& game) {
  const Json& replaced = game.progress.get(Section::About, kReplaced);
  if (replaced.isNull()) return {};
  return writeJson(checkpointOf(game, replaced["version"].number(game.version), replaced["progress"]));
}

Outcome checkImport(const Game& game, const std::string& text) {
  const Record record = readRecord(text);
  const auto refuse = [](std::string_view cause) { return refusal(concat({"cannot import this save: ", cause})); };
  if (record.kind == Record::Kind::Batch) return refuse("it holds changes, not a whole save.");
  if (record.kind != Record::Kind::Checkpoint) return refuse(record.fault);
  const Json& json = record.checkpoint.json;
  if (json["game"].string() != game.id) {
    return refuse(concat({"it belongs to the game ", quote(json["game"].string()), ", not ", quote(game.id), "."}));
  }
  const double version = json["version"].number();
  if (version > game.version) {
    return refuse(concat({"it is from version ", numberText(version), " of the game, and this is version ",
                          numberText(game.version), "."}));
  }
  Json checked;
  checked.add("version", version).add("progress", json["progress"]).add("older", version < game.version);
  return {std::move(checked)};
}

Outcome checkMigrated(const Json& progress) {
  Reader reader;
  checkSnapshot(reader, progress);
  if (!reader.failed()) return {};
  locate({reader.problems.data(), 1}, progress, {});
  return refusal("migrate gave invalid progress: " + reader.problems[0].message());
}

Outcome importProgress(Game& game, const Json& progress) {
  Outcome outcome = checkMigrated(progress);
  if (!outcome.error.empty()) return outcome;
  begin(game);
  record(game, Verb::Import, {}, progress);
  // Matters only over a save that could not be migrated, whose version the imported progress must not inherit.
  record(game, Verb::Upgrade, {}, Json().push(game.version).push(Json()));
  upgradeProgress(game);
  commit(game);
  return {};
}

}  // namespace logros
